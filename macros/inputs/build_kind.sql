{# True while the Python package compiles the project once for all its later calls. #}
{% macro is_precompiling() %} {{ return(var("goldline_precompile", false)) }} {% endmacro %}

{% macro has_plugin() %}
    {{ return("goldline" in (target.get("plugins") or []) | map(attribute="alias")) }}
{% endmacro %}

{# True in this project's own `example` target, which lands a contract of its own. #}
{% macro is_example() %}
    {{ return(target.profile_name == "goldline" and target.name == "example") }}
{% endmacro %}

{#
    How to materialize a mart with a row, or an entry, for every value. Under this project's own DuckDB
    targets, readers have the published file, and a table would be written twice.
#}
{% macro large_mart_kind() %}
    {{
        return(
            "goldline_view"
            if target.profile_name == "goldline" and target.type == "duckdb"
            else "goldline_table"
        )
    }}
{% endmacro %}
