{{ config(meta={"empty_without": ["stg_goldline__taxonomy", "int_goldline__frozen_records"]}) }}

with
    taxonomy as (select * from {{ ref("stg_goldline__taxonomy") }}),

    -- A canonical value stands for itself.
    terms as (
        select field_name, doc_class, term, canonical_term, false as is_implied
        from taxonomy
        union all
        select field_name, doc_class, canonical_term, canonical_term, true
        from taxonomy
    ),

    ranked as (
        select
            fields.field_key,
            terms.term,
            terms.canonical_term,
            row_number() over (
                partition by fields.field_key, terms.term order by terms.doc_class is null, terms.is_implied
            ) as precedence
        from {{ ref("int_goldline__label_fields") }} as fields
        inner join
            terms
            on fields.field_name = terms.field_name
            and (terms.doc_class is null or terms.doc_class = fields.doc_class)
        where fields.field_type = 'category' and not fields.is_frozen
    )

select field_key, term, canonical_term
from ranked
where precedence = 1

union all

select field_key, value, parsed_value
from {{ ref("int_goldline__frozen_records") }} as frozen
inner join {{ ref("int_goldline__label_fields") }} as fields using (profile_key, field_name)
where record_type = 'term'
