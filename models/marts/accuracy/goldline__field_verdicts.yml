version: 2

models:
  - name: goldline__field_verdicts
    description: >-
      One row per judged value: what was expected, what came back, the outcome and why. Every count
      in every other mart derives from it.
    config:
      alias: field_verdicts
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_field_verdicts_key
          arguments:
            columns: [run_id, document_id, field_name, value_number]
