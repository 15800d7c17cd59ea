-- Every extraction that is judged, parsed. A partial reading judges only the fields it has rows for.
-- depends_on: {{ ref("int_goldline__length_checks") }}
{%- set extraction_rows = ref("int_goldline__extraction_rows") %}
{%- set fields = ref("int_goldline__fields") %}
with
    terms as (
        select field_key, term, canonical_term
        from {{ ref("int_goldline__label_terms") }}
        union all
        select field_key, value, parsed_value
        from {{ ref("int_goldline__frozen_records") }}
        where record_type = 'term'
    ),

    reprocessed as (
        select run_key, document_key, min(revision_order) as revision_order
        from {{ extraction_rows }}
        group by run_key, document_key
        having min(revision_order) <> max(revision_order)
    ),

    partly_read as (
        select distinct document_key, group_key
        from {{ ref("int_goldline__truth") }} as truth
        semi join
            (select * from {{ ref("int_goldline__documents") }} where not is_complete) as documents using (
                document_key
            )
    ),

    judged as (
        select extractions.*, fields.field_key, fields.group_key, fields.is_list
        from {{ extraction_rows }} as extractions
        inner join
            {{ fields }} as fields
            on extractions.profile_key = fields.profile_key
            and extractions.field_name = fields.field_name
        left join
            reprocessed
            on extractions.run_key = reprocessed.run_key
            and extractions.document_key = reprocessed.document_key
        left join
            partly_read
            on extractions.document_key = partly_read.document_key
            and fields.group_key = partly_read.group_key
        where
            extractions.revision_order = coalesce(reprocessed.revision_order, extractions.revision_order)
            and (extractions.is_complete or partly_read.document_key is not null)
    )

select
    run_key as trial_key,
    document_key,
    field_key,
    group_key,
    is_list,
    delivery_order,
    confidence,
    rule_id,
    {{ goldline.value_columns("parsed") }}
from ({{ goldline.parse_values("judged", fields, "terms") }}) as parsed
