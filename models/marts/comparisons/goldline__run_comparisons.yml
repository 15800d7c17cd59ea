version: 2

models:
  - name: goldline__run_comparisons
    description: >-
      One row per run with a compare_to, label basis and class, over the documents that both runs
      cover.
    config:
      alias: run_comparisons
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_run_comparisons_key
          arguments:
            columns: [run_id, compare_to, label_basis, doc_class]
