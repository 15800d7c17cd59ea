-- Stops the build before a search that is past the limit or would not fit in memory. A worse pairing
-- is never used instead.
{%- set bytes_a_pair = 100 %}
with
    limits as (
        select pairing_limit, {{ goldline.memory_limit_bytes() }} as memory_limit
        from {{ ref("stg_goldline__settings") }}
    ),

    sides as (
        select trial_key, truth_key, group_key, cast(max(item_number) as bigint) as item_count
        from {{ ref("int_goldline__item_cells") }}
        group by trial_key, truth_key, group_key
    ),

    searches as (
        select
            coalesce(readings.document_key, offered.truth_key) as document_key,
            offered.group_key,
            expected.item_count as expected_count,
            offered.item_count as offered_count,
            offered.item_count * expected.item_count as pair_count
        from sides as offered
        inner join
            sides as expected
            on offered.truth_key = expected.truth_key
            and offered.group_key = expected.group_key
        left join {{ ref("int_goldline__readings") }} as readings on offered.truth_key = readings.reading_key
        where offered.trial_key <> 0 and expected.trial_key = 0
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
            || ' extracted items to pair, '
            || case
                when pair_count > pairing_limit
                then
                    'past the limit of '
                    || cast(pairing_limit as string)
                    || ' pairs. Split the document, or raise the setting pairing_limit.'
                else
                    'which takes '
                    || cast(cast(ceil(pair_count * {{ bytes_a_pair }} / 1e6) as bigint) as string)
                    || ' MB. Split the document, or raise GOLDLINE_MEMORY_LIMIT (under dbt, memory_limit).'
            end as problem
        from searches
        cross join limits
        inner join
            {{ ref("int_goldline__documents") }} as documents
            on searches.document_key = documents.document_key
        inner join {{ ref("int_goldline__fields") }} as fields on searches.group_key = fields.field_key
        where pair_count > pairing_limit or pair_count * {{ bytes_a_pair }} > memory_limit
    )

    {{ goldline.stop_on("problems") }}
