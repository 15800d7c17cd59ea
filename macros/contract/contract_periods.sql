{#
    A query: each row of `contract` beside each row of `subjects` that it applies to, with valid_through.
    A row is in force from its valid_from until one that outranks it begins, so it may never be.
    valid_through is NULL if there is no such row.

    subjects: a relation with one row for each customer_id and doc_class
    key:      the column of `contract` whose values are ruled apart
    columns:  its other columns to keep
#}
{% macro contract_periods(contract, subjects, key, columns) -%}
    select
        subjects.*,
        {%- for name in [key, "valid_from"] + columns %} contract.{{ name }}, {%- endfor %}
        min(contract.valid_from) over (
            partition by subjects.customer_id, subjects.doc_class, contract.{{ key }}
            order by {{ goldline.most_specific_first("contract") }}
            rows between unbounded preceding and 1 preceding
        )
        - 1 as valid_through
    from {{ subjects }} as subjects
    inner join
        {{ contract }} as contract
        on {{ goldline.applies_to("contract", "subjects.customer_id", "subjects.doc_class") }}
{%- endmacro %}

{# Whether a row of `contract_periods` is in force on a date. #}
{% macro is_in_force(day) -%}
    valid_from <= {{ day }} and (valid_through is null or valid_through >= {{ day }})
{%- endmacro %}
