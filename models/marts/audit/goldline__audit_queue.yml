version: 2

models:
  - name: goldline__audit_queue
    description: >-
      One row per issued document, and whether it has been labelled.
    config:
      alias: audit_queue
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_audit_queue_key
          arguments:
            columns: [document_id]
    columns:
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: sample_date, data_type: date}
      - {name: document_id, data_type: string}
      - {name: issued_date, data_type: date}
      - {name: needs_second_annotator, data_type: boolean}
      - {name: is_labelled, data_type: boolean}
      - {name: open_reading_count, data_type: int}
