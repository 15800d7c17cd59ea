-- Stops the build before a search that is past the limit. A worse pairing is never used instead.
with
    sides as (
        select trial_key, truth_key, group_key, cast(max(item_number) as bigint) as item_count
        from {{ ref("int_goldline__item_cells") }}
        group by trial_key, truth_key, group_key
    ),

    oversized as (
        select
            coalesce(readings.document_key, offered.truth_key) as document_key,
            offered.group_key,
            expected.item_count as expected_count,
            offered.item_count as offered_count,
            settings.pairing_limit
        from sides as offered
        inner join
            sides as expected
            on offered.truth_key = expected.truth_key
            and offered.group_key = expected.group_key
        left join {{ ref("int_goldline__readings") }} as readings on offered.truth_key = readings.reading_key
        cross join {{ ref("stg_goldline__settings") }} as settings
        where
            offered.trial_key <> 0
            and expected.trial_key = 0
            and offered.item_count * expected.item_count > settings.pairing_limit
    ),

    problems as (
        select distinct
            'document "'
            || documents.document_id
            || '": "'
            || fields.group_name
            || '" has '
            || cast(expected_count as string)
            || ' labelled and '
            || cast(offered_count as string)
            || ' extracted items to pair, past the limit of '
            || cast(pairing_limit as string)
            || ' pairs. Split the document, or raise the setting pairing_limit.' as problem
        from oversized
        inner join
            {{ ref("int_goldline__documents") }} as documents
            on oversized.document_key = documents.document_key
        inner join {{ ref("int_goldline__fields") }} as fields on oversized.group_key = fields.field_key
    )

    {{ goldline.stop_on("problems") }}
