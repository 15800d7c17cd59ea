{#
    What earlier builds appended to a model, by default this one: no rows on the first build, and NULL
    in a column that the stored table does not have yet. It makes no `ref`, so it can be read upstream.
#}
{% macro remembered_rows(name=none) -%}
    {%- if not execute -%} {{ return("select 1") }} {%- endif -%}
    {%- set node = graph.nodes["model.goldline." ~ (name or model.name)] -%}
    {%- if goldline.is_precompiling() -%} {{ return("select * from " ~ node.relation_name) }} {%- endif -%}
    {%- set table = adapter.get_relation(node.database, node.schema, node.alias) -%}
    {%- set stored = get_columns_in_query("select * from " ~ table) if table else [] -%}
    select
        {%- for column in node.columns.values() %}
            cast(
                {{ column.name if column.name in stored else "null" }} as {{ column.data_type }}
            ) as {{ column.name }}{{ "," if not loop.last }}
        {%- endfor %}
    {% if stored %} from {{ table }}
    {% else %} where false
    {% endif %}
{%- endmacro %}
