with
    counts as (
        select
            run_id,
            document_id,
            {{ goldline.count_outcomes() }},
            bool_or(is_required and outcome in ('wrong', 'missed', 'spurious')) as has_required_error
        from {{ ref("goldline__field_verdicts") }}
        group by run_id, document_id
    ),

    -- A document that was read and holds nothing has no verdict, yet counts.
    documents as (
        select
            scope.run_id,
            documents.*,
            {%- for outcome in goldline.outcomes() + ["labelled_absent"] %}
                coalesce({{ outcome }}_count, 0) as {{ outcome }}_count,
            {%- endfor %}
            coalesce(has_required_error, false) as has_required_error
        from {{ ref("int_goldline__scope") }} as scope
        inner join
            {{ ref("int_goldline__documents") }} as documents on scope.document_key = documents.document_key
        left join counts on scope.run_id = counts.run_id and scope.document_id = counts.document_id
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
