{#
    On DuckDB a relation is replaced in one transaction, without the renames and catalog queries of
    dbt's own materializations, which cost more than most models do. Spark keeps dbt's.
#}
{% materialization goldline_table, adapter = "duckdb" %}
    {{ return(goldline.replace_relation("table")) }}
{% endmaterialization %}

{% materialization goldline_view, adapter = "duckdb" %}
    {{ return(goldline.replace_relation("view")) }}
{% endmaterialization %}

{% materialization goldline_table, adapter = "spark" %}
    {{ return(materialization_table_spark()) }}
{% endmaterialization %}

{% materialization goldline_view, adapter = "spark" %}
    {{ return(materialization_view_spark()) }}
{% endmaterialization %}

{% macro replace_relation(type) %}
    {%- set existing, relation = load_cached_relation(this), this.incorporate(type=type) -%}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}
    {% call statement("main") -%}
        {% if existing %} drop {{ existing.type }} {{ existing }}
            ;
        {% endif %}
        {% if type == "view" %} {{ create_view_as(relation, sql) }}
        {% else %} {{ create_table_as(false, relation, sql) }}
        {% endif %}
        {% if config.persist_relation_docs() %}
            {{ alter_relation_comment(relation, model.description) }}
        {% endif %}
        {% for name, column in model.columns.items() if config.persist_column_docs() %}
            comment on column {{ relation }}.{{ adapter.quote(name) }} is {{ goldline.text_literal(column.description) }};
        {% endfor %}
    {%- endcall %}
    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {{ adapter.commit() }}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({"relations": [relation]}) }}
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

{# How to materialize a model that normalizes text. A view on Spark cannot call the function that composes Unicode. #}
{% macro normalizing_view_kind() %}
    {{ return("goldline_view" if target.type == "duckdb" else "goldline_table") }}
{% endmacro %}
