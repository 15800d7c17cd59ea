with
    counts as (
        select
            trial_key as run_key,
            document_key,
            {%- for column, condition in goldline.counted_columns().items() %}
                count(case when {{ condition }} then 1 end) as {{ column }},
            {%- endfor %}
            bool_or(is_required and error_kind is not null) as has_required_error
        from {{ ref("int_goldline__verdicts") }} as verdicts
        inner join {{ ref("int_goldline__fields") }} as fields using (field_key)
        group by trial_key, document_key
    ),

    -- A document that was read and holds nothing has no verdict, yet counts.
    documents as (
        select
            scope.run_id,
            documents.*,
            {%- for column in goldline.counted_columns() %}
                coalesce({{ column }}, 0) as {{ column }},
            {%- endfor %}
            coalesce(has_required_error, false) as has_required_error
        from {{ ref("int_goldline__scope") }} as scope
        inner join
            {{ ref("int_goldline__documents") }} as documents on scope.document_key = documents.document_key
        left join counts on scope.run_key = counts.run_key and scope.document_key = counts.document_key
    )

select
    {{ goldline.slice() }},
    document_id,
    not has_required_error as is_correct,
    wrong_count + missed_count + spurious_count = 0 as is_exact_match,
    {{ goldline.count_columns() }},
    labelled_absent_count,
    processed_date,
    model_version,
    label_source,
    is_correction
from documents
