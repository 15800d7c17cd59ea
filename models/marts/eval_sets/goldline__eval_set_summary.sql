{%- set frozen = ref("goldline__frozen_eval_sets") %}
{%- set live = ref("int_goldline__eval_set_records") %}
{%- set rule_columns = goldline.eval_set_columns() | reject("equalto", "rule_set") | list %}
-- depends_on: {{ ref("int_goldline__eval_set_checks") }}
with
    freezes as (select distinct eval_set, fingerprint, frozen_date from {{ frozen }}),

    listed as (select * from {{ ref("stg_goldline__eval_sets") }}),

    documents as (
        select distinct document_id, doc_class
        from {{ ref("stg_goldline__documents") }} as documents
        semi join listed using (document_id)
    ),

    members as (
        select eval_set, doc_class, is_complete
        from {{ frozen }}
        where record_type = 'document'
        union all
        select
            eval_set,
            coalesce(doc_class, 'unclassified'),
            document_id in (select document_id from {{ live }} where is_complete)
        from listed
        anti join freezes using (eval_set)
        left join documents using (document_id)
    ),

    -- A record that only one of the two has was edited, added or removed since the freeze.
    records as (
        select eval_set, document_id, {{ goldline.content_hash(rule_columns) }} as content, 1 as sign
        from {{ frozen }}
        union all
        select eval_set, document_id, {{ goldline.content_hash(rule_columns) }}, -1
        from {{ live }}
        where
            record_type <> 'word'
            or eval_set in (select eval_set from {{ frozen }} where record_type = 'word')
    ),

    edits as (
        select
            eval_set,
            count(distinct document_id) as edited_document_count,
            bool_or(document_id is null) as has_rule_edits
        from
            (
                select eval_set, document_id
                from records
                semi join freezes using (eval_set)
                semi join listed using (eval_set)
                group by eval_set, document_id, content
                having sum(sign) <> 0
            ) as differences
        group by eval_set
    ),

    production as (
        select
            doc_class,
            {{ goldline.ratio("produced_count", "sum(produced_count) over ()") }} as production_share
        from
            (
                select doc_class, {{ goldline.with_unread("count(*)") }} as produced_count
                from {{ ref("stg_goldline__documents") }}
                where processed_date is not null
                group by doc_class
            ) as classes
    ),

    counts as (
        select
            eval_set,
            doc_class,
            count(is_complete) as document_count,
            count(case when is_complete then 1 end) as labelled_count
        from
            (
                select *
                from members
                union all
                select eval_set, doc_class, null
                from (select distinct eval_set from members) as eval_sets
                cross join production
            ) as classes
        group by eval_set, doc_class
    )

select
    eval_set,
    doc_class,
    document_count,
    labelled_count as labelled_document_count,
    {{ goldline.ratio("document_count", "sum(document_count) over (partition by eval_set)") }} as set_share,
    production_share,
    document_count < eval_set_size as is_small,
    fingerprint is not null as is_frozen,
    fingerprint,
    frozen_date,
    coalesce(edited_document_count, 0) as edited_document_count,
    coalesce(has_rule_edits, false) as has_rule_edits
from counts
left join production using (doc_class)
left join freezes using (eval_set)
left join edits using (eval_set)
cross join {{ ref("stg_goldline__settings") }} as settings
