{{ config(meta={"empty_without": ["int_goldline__labelled_documents where processed_date is not null"]}) }}

{%- set class = "customer_id, doc_class" %}
with
    audited as (
        select run_key as trial_key, document_key, {{ class }}, risk
        from {{ ref("int_goldline__scope") }} as scope
        inner join {{ ref("int_goldline__labelled_documents") }} as documents using (document_key)
        left join
            (
                select document_id, max(risk) as risk
                from {{ ref("stg_goldline__documents") }}
                where risk is not null
                group by document_id
            ) as given
            on scope.document_id = given.document_id
        cross join {{ ref("stg_goldline__settings") }} as settings
        where
            run_id = 'production'
            and label_basis = 'audited'
            and processed_date between as_of_date - 90 and as_of_date
    ),

    sizes as (
        select {{ class }}, count(*) as document_count from audited group by {{ class }} having count(*) >= 30
    ),

    answers as (
        select
            {{ class }},
            field_name,
            aliases,
            is_list,
            outcome,
            case when outcome = 'correct' then 0 when outcome in ('wrong', 'spurious') then 1 end as error,
            case
                when outcome in ('correct', 'wrong', 'spurious') then coalesce(risk, 1 - confidence)
            end as doubt
        from {{ ref("int_goldline__verdicts") }} as verdicts
        inner join audited using (trial_key, document_key)
        inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
    ),

    fields as (
        select
            {{ class }},
            field_name,
            max(aliases) as aliases,
            bool_or(is_list) as is_list,
            {{ goldline.ratio("sum(error)", "count(error)") }} as error_rate,
            count_if(outcome = 'missed') as missed_count,
            count_if(outcome = 'correct_absent') as absent_count,
            count_if(outcome in ('correct', 'wrong', 'missed')) / count(*) as presence,
            count(doubt) as doubt_count,
            {{ goldline.exact_mean("doubt") }} as mean_doubt,
            {{ goldline.exact_sum("doubt * doubt") }} as squared_doubts,
            {{ goldline.exact_sum("doubt * error") }} as doubted_errors,
            sum(case when doubt is not null then error end) as error_count
        from answers
        group by {{ class }}, field_name
    ),

    spreads as (
        select
            {{ class }},
            {{ goldline.exact_total("squared_doubts - doubt_count * mean_doubt * mean_doubt") }} as spread,
            {{ goldline.exact_total("doubted_errors - error_count * mean_doubt") }} as covariance,
            (sum(error_count) + 1) / (sum(doubt_count) + 2) as error_variance
        from fields
        group by {{ class }}
    )

select
    {{ class }},
    field_name,
    aliases,
    coalesce(error_rate, 1) as error_rate,
    mean_doubt,
    -- Confidences are taken at their word until the audits say otherwise.
    1 + {{ goldline.shrunk_slope("covariance - spread", "spread", "error_variance") }} as slope,
    case
        when is_list
        then missed_count / document_count
        else (missed_count + presence) / (missed_count + absent_count + 1)
    end as misses_per_document,
    not is_list as is_single
from fields
inner join sizes using ({{ class }})
inner join spreads using ({{ class }})
