version: 2

# Hints for the in-process runner. None changes a result, and dbt ignores them.
#   empty_without: the model has nothing to do unless one of these upstream models has a row. On a small
#     input, planning a query takes longer than running it.
#   null_without: each column is NULL, and is not stored, unless the named input or model column has a value.
#   is_view_in_process: the model is cheaper to compute for each reader than to keep.
#   streams_into: while only this model reads it, the columns that it has no use for are never computed.
models:
  - name: int_goldline__spec_checks
    config:
      meta:
        empty_without:
          - stg_goldline__field_specs
          - stg_goldline__taxonomy
  - name: int_goldline__target_checks
    config:
      meta:
        empty_without:
          - stg_goldline__sla_targets
          - stg_goldline__settings where problem is not null
  - name: int_goldline__label_terms
    config:
      meta:
        empty_without:
          - stg_goldline__taxonomy
  - name: int_goldline__readings
    config:
      meta:
        empty_without:
          - int_goldline__labelled_documents where is_reread
  - name: int_goldline__label_rows
    config:
      meta:
        null_without:
          value_type: labels.value_type
          item_id: labels.item_id
          span_start: labels.span_start
          span_end: labels.span_end
          labeled_at: labels.labeled_at
          given_annotator_id: labels.annotator_id
          given_revision: labels.revision
          given_is_unreadable: labels.is_unreadable
  - name: int_goldline__label_dictionary
    config:
      meta:
        empty_without:
          - int_goldline__label_fields where field_type not in ('string', 'entity')
  - name: int_goldline__contested_labels
    config:
      meta:
        empty_without:
          - int_goldline__contested_groups
  - name: int_goldline__label_votes
    config:
      meta:
        empty_without:
          - int_goldline__contested_labels
  - name: int_goldline__unreadable_labels
    config:
      meta:
        empty_without:
          - int_goldline__contested_labels where is_unreadable
  - name: int_goldline__uncorrected_labels
    config:
      meta:
        empty_without:
          - int_goldline__contested_labels where is_replaced or not is_first
  - name: int_goldline__corrected_errors
    config:
      meta:
        empty_without:
          - int_goldline__uncorrected_labels
  - name: int_goldline__annotator_pairs
    config:
      meta:
        empty_without:
          - int_goldline__readings
  - name: int_goldline__eval_set_records
    config:
      meta:
        empty_without:
          - stg_goldline__eval_sets
  - name: int_goldline__eval_set_checks
    config:
      meta:
        empty_without:
          - goldline__frozen_eval_sets
          - stg_goldline__frozen_eval_sets
  - name: int_goldline__frozen_records
    config:
      meta:
        empty_without:
          - goldline__frozen_eval_sets
  - name: int_goldline__retries
    config:
      meta:
        empty_without:
          - extractions where extracted_at is not null or late_hours is not null
  - name: int_goldline__retry_checks
    config:
      meta:
        empty_without:
          - int_goldline__retries
  - name: int_goldline__extraction_rows
    config:
      meta:
        null_without:
          value_type: extractions.value_type
          item_id: extractions.item_id
          span_start: extractions.span_start
          span_end: extractions.span_end
          confidence: extractions.confidence
          rule_id: extractions.rule_id
          given_revision: extractions.revision
          extracted_at: extractions.extracted_at
  - name: int_goldline__dictionary
    config:
      meta:
        empty_without:
          - int_goldline__fields where field_type not in ('string', 'entity')
          - int_goldline__frozen_records
  - name: int_goldline__accepted_alternatives
    config:
      meta:
        empty_without:
          - int_goldline__contested_labels where alternative_number > 1
          - int_goldline__frozen_records where alternative_number > 1
  - name: int_goldline__repeated_values
    config:
      meta:
        empty_without:
          - int_goldline__deliveries where row_count > field_count
  - name: int_goldline__single_verdicts
    config:
      meta:
        empty_without:
          - int_goldline__fields where not is_list
        null_without:
          expected_item_id: int_goldline__truth.item_id
          expected_span_start: int_goldline__truth.span_start
          expected_span_end: int_goldline__truth.span_end
          extracted_item_id: int_goldline__extraction_rows.item_id
          extracted_span_start: int_goldline__extraction_rows.span_start
          extracted_span_end: int_goldline__extraction_rows.span_end
          confidence: int_goldline__extraction_rows.confidence
          rule_id: int_goldline__extraction_rows.rule_id
        streams_into: int_goldline__single_counts
  - name: int_goldline__single_counts
    config:
      meta:
        empty_without:
          - int_goldline__fields where not is_list
  - name: int_goldline__rule_trials
    config:
      meta:
        empty_without:
          - int_goldline__extraction_rows where rule_id is not null
  - name: int_goldline__rule_trial_values
    config:
      meta:
        empty_without:
          - int_goldline__rule_trials
  - name: int_goldline__rule_single_verdicts
    config:
      meta:
        empty_without:
          - int_goldline__rule_trial_values where not is_list
  - name: int_goldline__list_values
    config:
      meta:
        empty_without:
          - int_goldline__fields where is_list
        is_view_in_process: true
  - name: int_goldline__mixed_currencies
    config:
      meta:
        empty_without:
          - int_goldline__fields where is_list and field_type = 'number'
  - name: int_goldline__item_cells
    config:
      meta:
        empty_without:
          - int_goldline__fields where is_list and not is_equality_list
          - int_goldline__mixed_currencies
  - name: int_goldline__pairing_checks
    config:
      meta:
        empty_without:
          - int_goldline__item_cells
  - name: int_goldline__item_candidates
    config:
      meta:
        empty_without:
          - int_goldline__item_cells
  - name: int_goldline__favoured_items
    config:
      meta:
        empty_without:
          - int_goldline__item_candidates
  - name: int_goldline__solved_items
    config:
      meta:
        empty_without:
          - int_goldline__favoured_items where not is_settled
  - name: int_goldline__item_verdicts
    config:
      meta:
        empty_without:
          - int_goldline__item_cells
  - name: int_goldline__list_verdicts
    config:
      meta:
        empty_without:
          - int_goldline__fields where is_list
  - name: int_goldline__list_counts
    config:
      meta:
        empty_without:
          - int_goldline__fields where is_list
  - name: int_goldline__annotator_comparisons
    config:
      meta:
        empty_without:
          - int_goldline__annotator_pairs
