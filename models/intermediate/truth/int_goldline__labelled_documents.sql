with
    specs as (select * from {{ ref("stg_goldline__field_specs") }}),

    sources as (select * from {{ ref("goldline_sources") }}),

    -- Most documents have one of these, so the next step has little to do.
    passes as (
        select
            document_id,
            source_rank,
            annotator_id,
            revision,
            is_complete,
            is_correction,
            max(labeled_at) as labeled_at
        from {{ ref("stg_goldline__labels") }}
        where document_id is not null
        group by all
    ),

    labelled as (
        select
            document_id,
            min(source_rank) as best_rank,
            min(case when is_complete then source_rank end) as complete_rank,
            bool_or(is_correction) as is_correction,
            max(case when label_basis = 'audited' then labeled_at end) as audited_at,
            min(source_rank) <> max(source_rank)
            or min(annotator_id) <> max(annotator_id)
            or min(revision) <> max(revision)
            or (
                bool_or(label_basis = 'audited' and is_correction) and not bool_and(is_correction)
            ) as is_reread
        from passes
        inner join sources using (source_rank)
        group by document_id
    ),

    details as (
        select distinct document_id, doc_class, customer_id, processed_date, model_version
        from {{ ref("stg_goldline__documents") }} as documents
        semi join labelled using (document_id)
    ),

    described as (
        select
            labelled.*,
            details.document_id is not null as is_listed,
            coalesce(details.doc_class, 'unclassified') as doc_class,
            coalesce(details.customer_id, 'default') as customer_id,
            details.processed_date,
            details.model_version,
            coalesce(details.processed_date, {{ goldline.latest_date() }}) as contract_date,
            sources.source as label_source,
            case
                when complete_rank is null and sources.label_basis = 'audited'
                then 'review_queue'
                else sources.label_basis
            end as label_basis
        from labelled
        inner join sources on coalesce(complete_rank, best_rank) = sources.source_rank
        left join details on labelled.document_id = details.document_id
    ),

    spec_dates as (
        select valid_from
        from specs
        union
        select {{ goldline.earliest_date() }}
    ),

    situations as (
        select customer_id, doc_class, label_basis, contract_date, max(spec_dates.valid_from) as spec_date
        from (select distinct customer_id, doc_class, label_basis, contract_date from described) as seen
        left join spec_dates on seen.contract_date >= spec_dates.valid_from
        group by customer_id, doc_class, label_basis, contract_date
    ),

    profiles as (
        select
            situations.*,
            last_rank,
            row_number() over (
                order by situations.customer_id, doc_class, label_basis, contract_date
            ) as situation_key,
            named.customer_id as spec_customer_id,
            dense_rank() over (
                order by
                    situations.doc_class, label_basis, named.customer_id nulls first, spec_date nulls first
            ) as profile_key
        from situations
        inner join
            (select label_basis, max(source_rank) as last_rank from sources group by label_basis) as bases
            using (label_basis)
        left join
            (select distinct customer_id from specs) as named on situations.customer_id = named.customer_id
    ),

    -- Frozen documents have the first keys.
    frozen as (select count(*) as last_key from {{ ref("stg_goldline__frozen_eval_sets") }})

select
    cast(last_key + {{ goldline.stored_position() }} as int) as document_key,
    document_id,
    label_basis,
    customer_id,
    doc_class,
    processed_date,
    model_version,
    label_source,
    last_rank,
    audited_at,
    complete_rank is not null as is_complete,
    is_correction,
    is_reread,
    is_listed,
    cast(last_key + profile_key as int) as profile_key,
    cast(last_key + situation_key as int) as situation_key,
    spec_customer_id,
    coalesce(spec_date, {{ goldline.earliest_date() }}) as spec_date
from described
inner join profiles using (customer_id, doc_class, label_basis, contract_date)
cross join frozen
