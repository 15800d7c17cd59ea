{{ config(meta={"empty_without": ["int_goldline__item_cells"]}) }}

{%- set bytes_a_pair = 100 %}
with
    limits as (
        select pairing_limit, {{ goldline.memory_limit_bytes() }} as memory_limit
        from {{ ref("stg_goldline__settings") }}
    ),

    sides as (
        select
            document_key,
            group_key,
            cast(max(case when is_expected then item_number end) as bigint) as expected_count,
            max(case when not is_expected then item_number end) as offered_count
        from {{ ref("int_goldline__item_cells") }}
        group by trial_key, document_key, group_key
    ),

    searches as (select *, expected_count * offered_count as pair_count from sides),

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
