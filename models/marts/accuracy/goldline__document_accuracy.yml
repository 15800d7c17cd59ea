version: 2

models:
  - name: goldline__document_accuracy
    description: >-
      One row per run and document in its scope, including those for which it returned nothing.
    config:
      alias: document_accuracy
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_document_accuracy_key
          arguments:
            columns: [run_id, document_id]
