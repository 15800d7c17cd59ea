-- One row per labelled document. Documents with the same profile_key share their field specs.
-- depends_on: {{ ref("int_goldline__spec_checks") }}
-- depends_on: {{ ref("int_goldline__target_checks") }}
-- depends_on: {{ ref("int_goldline__data_checks") }}
with
    specs as (select * from {{ ref("stg_goldline__field_specs") }}),

    labelled as (
        select
            document_id,
            min(source_rank) as best_rank,
            min(case when is_complete then source_rank end) as complete_rank,
            bool_or(is_correction) as is_correction,
            max(case when source_rank <= 2 then labeled_at end) as audited_at,
            min(source_rank) <> max(source_rank)
            or min(annotator_id) <> max(annotator_id)
            or min(revision) <> max(revision)
            or (bool_or(source_rank <= 2 and is_correction) and not bool_and(is_correction)) as is_reread
        from {{ ref("stg_goldline__labels") }}
        where document_id is not null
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
            case
                when complete_rank <= 2
                then 'audited'
                when complete_rank = 4 or best_rank = 4
                then 'synthetic'
                else 'review_queue'
            end as label_basis
        from labelled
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
            named.customer_id as spec_customer_id,
            dense_rank() over (
                order by
                    situations.doc_class, label_basis, named.customer_id nulls first, spec_date nulls first
            ) as profile_key
        from situations
        left join
            (select distinct customer_id from specs) as named on situations.customer_id = named.customer_id
    )

select
    cast({{ goldline.stored_position() }} as int) as document_key,
    document_id,
    label_basis,
    customer_id,
    doc_class,
    processed_date,
    model_version,
    case
        coalesce(complete_rank, best_rank)
        when 1
        then 'customer_gold'
        when 2
        then 'analyst_audit'
        when 3
        then 'hitl_confirmed'
        else 'synthetic'
    end as label_source,
    audited_at,
    complete_rank is not null as is_complete,
    is_correction,
    is_reread,
    is_listed,
    cast(profile_key as int) as profile_key,
    spec_customer_id,
    coalesce(spec_date, {{ goldline.earliest_date() }}) as spec_date
from described
inner join profiles using (customer_id, doc_class, label_basis, contract_date)
