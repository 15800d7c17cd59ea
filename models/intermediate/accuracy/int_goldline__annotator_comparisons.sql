{{ config(meta={"empty_without": ["int_goldline__annotator_pairs"]}) }}

-- A single-valued field counts as one value a side, so that agreement is 2 * matches / values for any field.
with
    pairs as (select * from {{ ref("int_goldline__annotator_pairs") }}),

    fields as (select * from {{ ref("int_goldline__label_fields") }} where field_name <> '*'),

    labels as (select * from {{ ref("int_goldline__contested_labels") }} where is_current),

    answers as (
        select
            reading_key,
            field_key,
            count(parsed_value) as value_count,
            min(parsed_value) as category,
            bool_or(is_unreadable) as is_unreadable,
            {{ goldline.sorted_join("case when parsed_value is not null then value end", "' | '") }} as answer
        from labels
        group by reading_key, field_key
    ),

    answered_groups as (select distinct reading_key, group_key from labels),

    matches as (
        select first_key, second_key, earlier.field_key, 1 as match_count
        from pairs
        inner join labels as earlier on pairs.first_key = earlier.reading_key
        inner join
            labels as later on pairs.second_key = later.reading_key and earlier.field_key = later.field_key
        inner join fields on earlier.field_key = fields.field_key
        where not fields.is_list and {{ goldline.values_match("earlier", "later", "fields") }}
        group by first_key, second_key, earlier.field_key
        union all
        select first_key, second_key, field_key, count(*)
        from {{ ref("int_goldline__verdicts") }} as verdicts
        inner join {{ ref("int_goldline__trials") }} as trials using (trial_key)
        where trial_kind = 'second_reading' and outcome = 'correct'
        group by first_key, second_key, field_key
    ),

    compared as (
        select
            documents.customer_id,
            documents.doc_class,
            documents.document_id,
            fields.field_name,
            fields.field_type,
            fields.is_list,
            {%- for side in ["first", "second"] %}
                pairs.{{ side }}_annotator_id,
                {{ side }}_answers.answer as {{ side }}_answer,
                coalesce({{ side }}_answers.category, '') as {{ side }}_category,
                coalesce({{ side }}_answers.value_count, 0) as {{ side }}_count,
            {%- endfor %}
            coalesce(matches.match_count, 0) as match_count
        from pairs
        inner join
            {{ ref("int_goldline__labelled_documents") }} as documents
            on pairs.document_key = documents.document_key
        inner join fields on documents.profile_key = fields.profile_key
        {%- for side in ["first", "second"] %}
            left join
                answers as {{ side }}_answers
                on pairs.{{ side }}_key = {{ side }}_answers.reading_key
                and fields.field_key = {{ side }}_answers.field_key
            left join
                answered_groups as {{ side }}_groups
                on pairs.{{ side }}_key = {{ side }}_groups.reading_key
                and fields.group_key = {{ side }}_groups.group_key
        {%- endfor %}
        left join
            matches
            on pairs.first_key = matches.first_key
            and pairs.second_key = matches.second_key
            and fields.field_key = matches.field_key
        where
            (pairs.is_first_complete or first_groups.group_key is not null)
            and (pairs.is_second_complete or second_groups.group_key is not null)
            and first_answers.is_unreadable is not true
            and second_answers.is_unreadable is not true
    )

select
    *,
    first_count + second_count = 0 as is_blank,
    case when is_list then first_count + second_count else 2 end as value_count,
    2 * case when first_count + second_count = 0 then 1 else match_count end as agreed_count
from compared
where not is_list or first_count + second_count > 0
