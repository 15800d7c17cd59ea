version: 2

models:
  - name: goldline__approval_thresholds
    description: >-
      One row per run, customer, class, period and candidate threshold from 0 to 1 in hundredths, on
      audited labels: what it would automate and let through.
    config:
      alias: approval_thresholds
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_approval_thresholds_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class, period, auto_approve_at]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: period, data_type: string, description: '{{ doc("goldline_period") }}'}
      - {name: auto_approve_at, data_type: double, description: '{{ doc("goldline_auto_approve_at") }}'}
      - {name: value_count, data_type: bigint, description: '{{ doc("goldline_value_count") }}'}
      - {name: auto_approved_count, data_type: bigint, description: '{{ doc("goldline_auto_approved_count") }}'}
      - {name: escaped_error_count, data_type: bigint, description: '{{ doc("goldline_escaped_error_count") }}'}
      - {name: auto_approved_share, data_type: double, description: '{{ doc("goldline_auto_approved_share") }}'}
      - {name: auto_approved_accuracy, data_type: double, description: '{{ doc("goldline_auto_approved_accuracy") }}'}
      - {name: auto_approved_accuracy_low, data_type: double, description: '{{ doc("goldline_auto_approved_accuracy_low") }}'}
      - {name: threshold, data_type: double, description: '{{ doc("goldline_threshold") }}'}
      - {name: meets_target, data_type: boolean, description: '{{ doc("goldline_meets_target") }}'}
      - {name: is_recommended, data_type: boolean, description: '{{ doc("goldline_is_recommended") }}'}
