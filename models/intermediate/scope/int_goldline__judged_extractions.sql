{{ config(materialized="goldline_view") }}

-- Every extraction that is judged, as given.
select
    run_key as trial_key,
    extractions.document_key,
    field_key,
    is_list,
    order_sign
    * coalesce({{ goldline.epoch_microseconds("extracted_at") }}, -1000000000000000000) as delivery_order,
    confidence,
    rule_id,
    {{ goldline.given_columns("extractions") }}
from {{ ref("int_goldline__extraction_rows") }} as extractions
anti join {{ ref("int_goldline__unreadable_fields") }} as unreadable_fields using (document_key, field_key)
left join
    (select * from {{ ref("int_goldline__deliveries") }} where judged_revision is not null) as reprocessed
    on extractions.run_key = reprocessed.trial_key
    and extractions.document_key = reprocessed.document_key
where has_truth and coalesce(given_revision, 0) = coalesce(judged_revision, given_revision, 0)
