{{ config(meta={"empty_without": ["int_goldline__shared_documents"]}) }}

{%- set terms = {
    "judged": goldline.ratio_terms()["accuracy"][1],
    "correct": "correct_count",
    "wrong": "wrong_count",
    "missed": "missed_count",
} %}
with
    pairs as (
        select
            run_id,
            compare_to,
            is_requested,
            is_ranked,
            cast(row_number() over (order by run_id, compare_to) as int) as pair_key
        from {{ ref("int_goldline__run_pairs") }}
        where obstacle is null
    ),

    shared as (select * from {{ ref("int_goldline__shared_documents") }}),

    sides as (
        select pair_key, run_key as trial_key, document_key, true as is_new
        from pairs
        inner join shared on pairs.run_id = shared.run_id and pairs.compare_to = shared.partner_run_id
        union all
        select pair_key, run_key, document_key, false
        from pairs
        inner join shared on pairs.compare_to = shared.run_id and pairs.run_id = shared.partner_run_id
    ),

    {%- set sums -%}
        {%- for side, condition in [("new", "is_new"), ("old", "not is_new")] %}
            {%- for name, term in terms.items() %}
                , {{ goldline.total("case when " ~ condition ~ " then " ~ term ~ " end") }} as {{ side }}_{{ name }}
            {%- endfor %}
        {%- endfor %}
    {%- endset %}
    cells as (
        select pair_key, document_key, field_key {{ sums }}
        from sides
        inner join {{ ref("int_goldline__outcome_counts") }} as counts using (trial_key, document_key)
        group by pair_key, document_key, field_key
        union all
        select pair_key, document_key, null {{ sums }}
        from sides
        left join {{ ref("int_goldline__outcome_counts") }} as counts using (trial_key, document_key)
        group by pair_key, document_key
    )

select
    run_id,
    compare_to,
    is_requested,
    is_ranked,
    label_basis,
    customer_id,
    doc_class,
    coalesce(field_name, '') as field_name,
    coalesce(is_required, true) as is_required,
    {%- for side in ["new", "old"] %}
        {%- for name in terms %} {{ side }}_{{ name }}, {%- endfor %}
    {%- endfor %}
    count(*) as weight
from cells
inner join pairs using (pair_key)
inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
left join {{ ref("int_goldline__fields") }} as fields using (field_key)
group by all
