{# Aggregate: a field's name up to its first dot, unless the ids spell the group out, as in "invoice.lines[0]". #}
{% macro item_group() -%}
    coalesce(
        min(
            case
                when left(field_name, instr(item_id, '[')) = split_part(item_id, '[', 1) || '.'
                then split_part(item_id, '[', 1)
            end
        ),
        split_part(field_name, '.', 1)
    )
{%- endmacro %}
