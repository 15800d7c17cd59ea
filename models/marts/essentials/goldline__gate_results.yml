version: 2

models:
  - name: goldline__gate_results
    description: >-
      One row per requested comparison: whether the gate lets it pass, on audited labels.
      gate_checks has the tests behind it.
    config:
      alias: gate_results
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_gate_results_key
          arguments:
            columns: [run_id, compare_to]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: compare_to, data_type: string, description: '{{ doc("goldline_compare_to") }}'}
      - {name: eval_set, data_type: string, description: '{{ doc("goldline_eval_set") }}'}
      - {name: result, data_type: string, description: '{{ doc("goldline_result") }}'}
      - {name: class_count, data_type: bigint, description: '{{ doc("goldline_class_count") }}'}
      - {name: regressed_class_count, data_type: bigint, description: '{{ doc("goldline_regressed_class_count") }}'}
      - {name: inconclusive_class_count, data_type: bigint, description: '{{ doc("goldline_inconclusive_class_count") }}'}
      - {name: regressed_field_count, data_type: bigint, description: '{{ doc("goldline_regressed_field_count") }}'}
      - {name: regressed_customer_count, data_type: bigint, description: '{{ doc("goldline_regressed_customer_count") }}'}
