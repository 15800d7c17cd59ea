{{ config(meta={"empty_without": ["int_goldline__recent_documents"]}) }}

{%- set class = "customer_id, doc_class" %}
{%- set day = class ~ ", processed_date" %}
with
    fields as (select * from {{ ref("int_goldline__risk_map") }}),

    delivered as (
        select extractions.document_id, extractions.field_name as given_name, confidence, lower(value) as word
        from
            {{ ref("stg_goldline__extractions") }}
            as extractions {{ goldline.without_retries("extractions") }}
        where extractions.run_id = 'production' and value <> ''
    ),

    answers as (
        select
            {{ day }},
            document_id,
            field_name,
            case when is_single then misses_per_document else 0 end as spared_misses,
            case
                when field_name is null
                then 1 - confidence
                else
                    least(
                        1,
                        greatest(
                            0, error_rate + coalesce(slope * (coalesce(risk, 1 - confidence) - mean_doubt), 0)
                        )
                    )
            end as error_chance
        from delivered
        inner join {{ ref("int_goldline__recent_documents") }} as documents using (document_id)
        anti join
            (
                select word from {{ ref("int_goldline__words") }} where word_list = 'absent' and word_set = ''
            ) as absent using (word)
        left join {{ goldline.under_each_name("fields") }} as names using ({{ class }}, given_name)
        left join (select distinct {{ class }}, true as is_mapped from fields) as mapped using ({{ class }})
        where field_name is not null or is_mapped is null
    )

select
    {{ day }},
    document_id,
    field_name,
    count(error_chance) as value_count,
    {{ goldline.exact_sum("error_chance") }} as expected_errors,
    {{ goldline.exact_sum("spared_misses") }} as spared_misses
from answers
group by grouping sets (({{ day }}, document_id), ({{ day }}, field_name))
