{# True while the Python package compiles the project once for all its later calls. #}
{% macro is_precompiling() %} {{ return(var("goldline_precompile", false)) }} {% endmacro %}

{% macro has_plugin() %}
    {{ return("goldline" in (target.get("plugins") or []) | map(attribute="alias")) }}
{% endmacro %}

{# True in this project's own `example` target, which lands a contract of its own. #}
{% macro is_example() %}
    {{ return(target.profile_name == "goldline" and target.name == "example") }}
{% endmacro %}
