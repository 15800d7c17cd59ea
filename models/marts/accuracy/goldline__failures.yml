version: 2

models:
  - name: goldline__failures
    description: >-
      One row per run and document with any error: its input, what was expected and what came back.
    config:
      alias: failures
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_failures_key
          arguments:
            columns: [run_id, document_id]
