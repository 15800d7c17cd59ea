version: 2

models:
  - name: goldline__value_changes
    description: >-
      One row per value that is an error in just one of two compared runs.
    config:
      alias: value_changes
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_value_changes_key
          arguments:
            columns: [run_id, compare_to, document_id, field_name, change_number]
