version: 2

models:
  - name: goldline__run_field_comparisons
    description: >-
      One row per run with a compare_to, label basis, class and field.
    config:
      alias: run_field_comparisons
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_run_field_comparisons_key
          arguments:
            columns: [run_id, compare_to, label_basis, doc_class, field_name]
