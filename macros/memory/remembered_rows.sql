{# What earlier builds appended to this model; no rows, of the right types, on the first build. #}
{% macro remembered_rows() -%}
    {%- if is_incremental() or goldline.is_precompiling() -%} select * from {{ this }}
    {%- else -%}
        select
            {%- for column in (model.columns.values() if execute else []) %}
                cast(null as {{ column.data_type }}) as {{ column.name }}{{ "," if not loop.last }}
            {%- endfor %}
        where false
    {%- endif -%}
{%- endmacro %}
