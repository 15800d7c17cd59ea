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
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: sample_date, data_type: date, description: '{{ doc("goldline_sample_date") }}'}
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: issued_date, data_type: date, description: '{{ doc("goldline_issued_date") }}'}
      - {name: needs_second_annotator, data_type: boolean, description: '{{ doc("goldline_needs_second_annotator") }}'}
      - {name: is_labelled, data_type: boolean, description: '{{ doc("goldline_is_labelled") }}'}
      - {name: open_reading_count, data_type: int, description: '{{ doc("goldline_open_reading_count") }}'}
      - {name: overdue_date, data_type: date, description: The first day on which an open reading is overdue.}
      - {name: url, data_type: string, description: Where an annotator opens the document.}
      - {name: first_annotator_id, data_type: string, description: 'Who read it first, while it waits for a second reading.'}
      - name: fields
        data_type: string
        description: >-
          While a reading is open, what to label: a JSON array with each field's name, type, is_list,
          item_group, needs_offsets and the taxonomy's choices.
