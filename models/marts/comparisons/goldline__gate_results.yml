version: 2

models:
  - name: goldline__gate_results
    description: >-
      One row per requested comparison: whether the gate lets it pass, on audited labels.
    config:
      alias: gate_results
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_gate_results_key
          arguments:
            columns: [run_id, compare_to]
