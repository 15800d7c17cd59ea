{#
    A query for each `owner` (such as a document) and `field` that several of the rows share.

    Grouping every row by field takes a tenth of a large build. So each field is first one bit, in words
    of 60 fields: a word has as many bits set as it has rows, unless a field is repeated.
#}
{% macro repeated_fields(rows, owner, field) -%}
    select {{ owner }}, {{ field }}
    from {{ rows }} as given
    semi join
        (
            select {{ owner }}
            from {{ rows }} as given
            group by {{ owner }}, {{ field }} - {{ field }} % 60
            having count(*) > bit_count(bit_or(cast(1 as bigint) << ({{ field }} % 60)))
        ) as owners using ({{ owner }})
    group by {{ owner }}, {{ field }}
    having count(*) > 1
{%- endmacro %}
