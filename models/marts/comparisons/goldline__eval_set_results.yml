version: 2

models:
  - name: goldline__eval_set_results
    description: >-
      One row per eval set version, run on it, label basis and class.
    config:
      alias: eval_set_results
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_eval_set_results_key
          arguments:
            columns: [eval_set, run_id, label_basis, doc_class]
