{#
    What earlier builds appended to this model: no rows on the first build, and NULL in a column that
    the stored table does not have yet.
#}
{% macro remembered_rows() -%}
    {%- if goldline.is_precompiling() -%} {{ return("select * from " ~ this) }} {%- endif -%}
    {%- set stored = get_columns_in_query("select * from " ~ this) if is_incremental() else [] -%}
    select
        {%- for column in (model.columns.values() if execute else []) %}
            cast(
                {{ column.name if column.name in stored else "null" }} as {{ column.data_type }}
            ) as {{ column.name }}{{ "," if not loop.last }}
        {%- endfor %}
    {% if stored %} from {{ this }}
    {% else %} where false
    {% endif %}
{%- endmacro %}
