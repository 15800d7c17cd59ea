{#
    A query for one input with every column that sources.yml declares. Optional columns that the
    table lacks are NULL, and an optional table that does not exist is empty.

    The rows come from the var `goldline_<table>` if it is set; else from the landed table and,
    for the accuracy contract, from its seed as well.
#}
{% macro input_table(table_name, seed=none) %}
    {%- set landed = source("goldline", table_name) -%}
    {%- set chosen = var("goldline_" ~ table_name, none) -%}
    {%- if not execute -%} {{ return("select 1") }} {%- endif -%}

    {%- set declared = graph.sources["source.goldline.goldline." ~ table_name] -%}
    {%- if goldline.is_precompiling() -%} {{ return("select * from " ~ landed) }} {%- endif -%}

    {%- set relations = [] -%}
    {%- if chosen -%} {%- do relations.append(chosen) -%}
    {%- else -%}
        {%- if adapter.get_relation(landed.database, landed.schema, landed.identifier) -%}
            {%- do relations.append(landed) -%}
        {%- elif declared.config.meta.get("required") -%}
            {%- do exceptions.raise_compiler_error(
                "Goldline cannot use its input: the table "
                ~ landed
                ~ " does not exist. Land it "
                ~ "there, or set the var goldline_schema or goldline_"
                ~ table_name
                ~ "."
            ) -%}
        {%- endif -%}
        {%- if seed and not goldline.is_example() and load_relation(seed) -%}
            {%- do relations.append(seed) -%}
        {%- endif -%}
    {%- endif -%}

    {%- for relation in relations or [none] %}
        {{ "union all" if not loop.first }} {{ goldline.declared_columns(declared, relation) }}
    {%- endfor %}
{% endmacro %}

{% macro declared_columns(declared, relation) %}
    {%- set present = {} -%}
    {%- for name in (get_columns_in_query("select * from " ~ relation) if relation else []) -%}
        {%- do present.update({name | trim | lower | replace(" ", "_"): name}) -%}
    {%- endfor %}
    select
        {%- for name, column in declared.columns.items() %}
            {%- if name in present %} {{ adapter.quote(present[name]) }}
            {%- elif name == "further_columns" %} {{ goldline.further_columns(declared, present) }}
            {%- elif relation and column.config.meta.get("required") %}
                {%- do exceptions.raise_compiler_error(
                    "Goldline cannot use its input: "
                    ~ declared.name
                    ~ " ("
                    ~ relation
                    ~ ") has no column "
                    ~ name
                    ~ ". Add it or rename one of: "
                    ~ present.values()
                    | join(", ") ~ "."
                ) -%}
            {%- else %} cast(null as string)
            {%- endif %} as {{ name }}{{ "," if not loop.last }}
        {%- endfor %}
    {% if relation %} from {{ relation }}
    {% else %} where false
    {% endif %}
{% endmacro %}

{# The columns that sources.yml does not declare, as a JSON object of their cells that are not blank. #}
{% macro further_columns(declared, present) -%}
    nullif(
        '{' || concat_ws(
            ',',
            {%- for name in present | sort if name not in declared.columns %}
                {{ goldline.text_literal(tojson(name) ~ ":") }}
                || {{ goldline.json_string(goldline.read_name(adapter.quote(present[name]))) }},
            {%- endfor %}
            cast(null as string)
        )
        || '}',
        '{}'
    )
{%- endmacro %}
