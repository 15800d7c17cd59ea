version: 2

models:
  - name: goldline__audit_queue
    description: >-
      One row per issued document, and whether it has been labelled.
    config:
      alias: audit_queue
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_audit_queue_key
          arguments:
            columns: [document_id]
