{#
    A contest is the values that can affect one another's verdicts: those of one document and group_key that
    share this text. Entities that are matched by equality compete only with their copies.
#}
{% macro contested_text(value) -%}
    case when field_type = 'entity' and tolerance is null then coalesce({{ value }}, '') else '' end
{%- endmacro %}
