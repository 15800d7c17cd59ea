-- The extracted texts that match a field's second or later accepted label, with the first they match.
with
    tried as (
        select
            offered.*,
            truth.alternative_number,
            truth.value as expected_value,
            truth.value_type as expected_value_type
        from {{ ref("int_goldline__judged_extractions") }} as offered
        inner join {{ ref("int_goldline__truth") }} as truth using (document_key, field_key)
        where truth.alternative_number > 1
    )

select document_key, pairs.field_key, value, min(alternative_number) as alternative_number
from ({{ goldline.read_pairs("tried") }}) as pairs
inner join {{ ref("int_goldline__fields") }} as fields on pairs.field_key = fields.field_key
where {{ goldline.values_match("expected_", "pairs.", "fields.", is_single=true) }}
group by document_key, pairs.field_key, value
