version: 2

models:
  - name: goldline__sla_monthly
    description: >-
      One row per customer, class, metric and finished calendar month: a window over exactly that month,
      as the labels stand now. `goldline statement` closes a month from it.
    config:
      alias: sla_monthly
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_sla_monthly_key
          arguments:
            columns: [customer_id, doc_class, metric, as_of_date]
    columns:
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: metric, data_type: string, description: '{{ doc("goldline_metric") }}'}
      - {name: as_of_date, data_type: date, description: The month's last day.}
      - {name: value, data_type: double, description: '{{ doc("goldline_value") }}'}
      - {name: value_low, data_type: double, description: '{{ doc("goldline_value_low") }}'}
      - {name: value_high, data_type: double, description: '{{ doc("goldline_value_high") }}'}
      - {name: threshold, data_type: double, description: '{{ doc("goldline_threshold") }}'}
      - {name: status, data_type: string, description: '{{ doc("goldline_status") }}'}
      - {name: document_count, data_type: bigint, description: '{{ doc("goldline_document_count") }}'}
      - {name: window_start_date, data_type: date, description: '{{ doc("goldline_window_start_date") }}'}
      - {name: window_days, data_type: bigint, description: '{{ doc("goldline_window_days") }}'}
      - {name: min_documents, data_type: bigint, description: '{{ doc("goldline_min_documents") }}'}
      - {name: numerator, data_type: bigint, description: '{{ doc("goldline_numerator") }}'}
      - {name: denominator, data_type: bigint, description: '{{ doc("goldline_denominator") }}'}
      - {name: effective_sample_size, data_type: double, description: '{{ doc("goldline_effective_sample_size") }}'}
      - {name: correct_count, data_type: bigint, description: '{{ doc("goldline_correct_count") }}'}
      - {name: wrong_count, data_type: bigint, description: '{{ doc("goldline_wrong_count") }}'}
      - {name: missed_count, data_type: bigint, description: '{{ doc("goldline_missed_count") }}'}
      - {name: spurious_count, data_type: bigint, description: '{{ doc("goldline_spurious_count") }}'}
      - {name: correct_absent_count, data_type: bigint, description: '{{ doc("goldline_correct_absent_count") }}'}
      - {name: tp, data_type: bigint, description: '{{ doc("goldline_tp") }}'}
      - {name: fp, data_type: bigint, description: '{{ doc("goldline_fp") }}'}
      - {name: fn, data_type: bigint, description: '{{ doc("goldline_fn") }}'}
      - {name: weighted_numerator, data_type: double, description: '{{ doc("goldline_weighted_numerator") }}'}
      - {name: weighted_denominator, data_type: double, description: '{{ doc("goldline_weighted_denominator") }}'}
      - {name: proven_value, data_type: double, description: '{{ doc("goldline_proven_value") }}'}
      - {name: status_cause, data_type: string, description: '{{ doc("goldline_status_cause") }}'}
      - {name: sample_basis, data_type: string, description: '{{ doc("goldline_sample_basis") }}'}
      - {name: produced_count, data_type: bigint, description: '{{ doc("goldline_produced_count") }}'}
      - {name: issued_count, data_type: bigint, description: '{{ doc("goldline_issued_count") }}'}
      - {name: audited_count, data_type: bigint, description: '{{ doc("goldline_audited_count") }}'}
      - {name: open_audit_count, data_type: bigint, description: Issued documents of the month that are not labelled; 0 beside a full sample of the user's own.}
      - {name: earlier_threshold, data_type: double, description: The highest target that was in force earlier in the month and was replaced; NULL if none was.}
      - {name: target_changed_date, data_type: date, description: The day on which the month's last target replaced another.}
      - {name: contract_fingerprint, data_type: string, description: '{{ doc("goldline_contract_fingerprint") }}'}
