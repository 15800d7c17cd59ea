select
    customer_id,
    doc_class,
    metric,
    {{ goldline.sla_columns() }},
    -- Why the window is not green, and then what to do.
    nullif(
        concat_ws(
            ' ',
            case
                when status = 'insufficient'
                then
                    'The window counts '
                    || {{ goldline.counted("document_count", "audited document") }}
                    || case
                        when document_count < min_documents
                        then ', and the target asks for ' || cast(min_documents as string) || '.'
                        else ', with no value to measure.'
                    end
                when status = 'yellow' and value_low < threshold
                then 'Not yet proven: the interval reaches below the target.'
                when status = 'yellow'
                then 'Not yet proven: the target is missed if what is in doubt counts as wrong.'
                when status_cause = 'noise'
                then 'Below the target, but within noise: the interval reaches above it.'
                when status_cause = 'errors'
                then
                    'Below the target, beyond noise. Start with the fields that sla_field_status blames most.'
                when status = 'red'
                then 'Below the target, but the shortfall may rest on a gap in the contract.'
            end,
            case
                status_cause
                when 'few_documents'
                then 'Label the documents in audit_queue.'
                when 'noise'
                then 'More audits would settle it, and sample_sizes says how many.'
                when 'unlabelled_audits'
                then
                    'Issued documents are overdue and still unlabelled. Label all of audit_queue, the hard ones too.'
                when 'unaudited_days'
                then
                    'Some days have documents but no audit. Audit every day; audit_queue draws the last '
                    || 'audit_lookback_days.'
                when 'unplaced_documents'
                then
                    'Unplaced production documents fit no window. Give each a row in documents, with its '
                    || 'processed_at, customer_id and doc_class.'
                when 'alternative_labels'
                then
                    'Some matches rest on alternative labels: one annotator gave several values for one field. '
                    || 'Keep the right one, or set has_alternatives in field_specs.'
                when 'unreadable_labels'
                then 'Over one label in twenty is unreadable. Have those fields read again.'
                when 'unseen_field'
                then
                    'A required field appears in neither labels nor extractions, and input_issues names it. '
                    || 'Correct its spelling in field_specs, or set is_required to false.'
                when 'picked_documents'
                then
                    'Audited documents that were never issued do better than the issued ones, which do not '
                    || 'prove the target alone. Draw more through audit_queue.'
                when 'early_estimate'
                then
                    'Confidences or missing fields show a fall on days with no labels yet. Label those days first.'
                when 'date_order'
                then 'Ambiguous dates count as wrong. Set date_order in field_specs.'
                when 'unfit_labels'
                then
                    'Some labels do not fit the type or taxonomy of their field, and input_issues lists them. '
                    || 'Correct them or field_specs.'
            end
        ),
        ''
    ) as status_reason,
    sample_basis,
    produced_count,
    issued_count,
    audited_count,
    counted_through_date,
    equivalent_audit_count
from {{ ref("int_goldline__sla_windows") }}
where field_name = '' and not is_month
