{{ config(meta={"empty_without": ["stg_goldline__frozen_eval_sets"]}) }}

with
    records as (select * from {{ ref("stg_goldline__frozen_eval_sets") }}),

    copies as (select distinct origin, eval_set, fingerprint, format_version from records),

    contents as ({{ goldline.eval_set_fingerprints("records", "origin, eval_set") }}),

    frozen_members as (
        select eval_set, document_id from records where is_in_force and record_type = 'document'
    ),

    listed_members as (select eval_set, document_id from {{ ref("stg_goldline__eval_sets") }}),

    changed_members as (
        select eval_set, document_id
        from listed_members
        semi join frozen_members using (eval_set)
        anti join frozen_members as same using (eval_set, document_id)
        union all
        select eval_set, document_id
        from frozen_members
        semi join listed_members using (eval_set)
        anti join listed_members as same using (eval_set, document_id)
    ),

    problems as (
        select
            'frozen_eval_sets: "'
            || coalesce(eval_set, '')
            || '" '
            || case
                when max(format_version) > {{ goldline.eval_set_format() }}
                then 'was frozen by a newer Goldline. Upgrade this one.'
                when not bool_and(coalesce(fingerprint = content_fingerprint and format_version >= 1, false))
                then
                    'does not match its fingerprint: it was edited after the freeze. Restore it or export it again.'
                when min(fingerprint) <> max(fingerprint)
                then 'is already frozen here under another fingerprint. Give one of the two a new version.'
            end as problem
        from copies
        left join contents using (origin, eval_set)
        group by eval_set
        union all
        select
            'eval_sets: the members of "'
            || eval_set
            || '" have changed since it was frozen (documents added or removed: '
            || cast(count(*) as string)
            || ', such as "'
            || min(document_id)
            || '"). Restore them, or give the set a new version.'
        from changed_members
        group by eval_set
    )

    {{ goldline.stop_on("problems") }}
