{#
    The select list of one kind of input issue, for a query that ends in `group by all`.
    `place` names the columns, among run_id, customer_id, doc_class and field_name, that say where it is.
#}
{% macro input_issue(issue_type, table_name, example, place=[], row_count="count(*)") -%}
    {{ issue_type }} as issue_type,
    '{{ table_name }}' as table_name,
    {%- for column in ["run_id", "customer_id", "doc_class", "field_name"] %}
        {{ column if column in place else "cast(null as string)" }} as {{ column }},
    {%- endfor %}
    cast({{ row_count }} as bigint) as row_count,
    left(min({{ example }}), 200) as example
{%- endmacro %}

{# "doc-7: its value" #}
{% macro located(value) -%} concat_ws(': ', document_id, {{ value }}) {%- endmacro %}

{% macro unreadable_issue() -%} 'unreadable_' || split_part(unreadable, ' ', 1) {%- endmacro %}

{# The values, of either side, that lack what their field's rule needs, with field_name and shape_issue. #}
{% macro misshapen_values(rows, fields) -%}
    select *
    from
        (
            select
                given.*,
                fields.field_name,
                case
                    when
                        fields.field_type = 'entity'
                        and fields.match_rule <> 'text'
                        and not coalesce(span_end > span_start, false)
                    then 'missing_offsets'
                    when fields.is_item_column and item_id is null
                    then 'missing_item_id'
                    when not fields.is_item_column and fields.field_type <> 'entity' and item_id is not null
                    then 'unused_item_id'
                end as shape_issue
            from {{ rows }} as given
            inner join {{ fields }} as fields on given.field_key = fields.field_key
        ) as shaped
    where shape_issue is not null
{%- endmacro %}
