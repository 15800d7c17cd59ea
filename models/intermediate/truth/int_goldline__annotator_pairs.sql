{{ config(meta={"empty_without": ["int_goldline__readings"]}) }}

-- Review-queue labels and corrections start from the model's answer, so they are not independent.
with
    readings as (
        select * from {{ ref("int_goldline__readings") }} where source_basis = 'audited' and is_independent
    )

select
    earlier.document_key,
    earlier.reading_key as first_key,
    later.reading_key as second_key,
    coalesce(nullif(earlier.annotator_id, ''), earlier.source) as first_annotator_id,
    coalesce(nullif(later.annotator_id, ''), later.source) as second_annotator_id,
    earlier.is_complete as is_first_complete,
    later.is_complete as is_second_complete
from readings as earlier
inner join
    readings as later on earlier.document_key = later.document_key and earlier.reading_key < later.reading_key
where earlier.annotator_id <> later.annotator_id or earlier.annotator_id = ''
