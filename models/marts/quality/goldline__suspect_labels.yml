version: 2

models:
  - name: goldline__suspect_labels
    description: >-
      One row per label against which two or more runs give the same value, by the field's own
      reading: more runs than give the label or any other value. Runs share mistakes, so check the
      document. A row without a source must not be loaded as a correction: it would replace its
      whole list or line-item group.
    config:
      alias: suspect_labels
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_suspect_labels_key
          arguments:
            columns: [document_id, field_name]
            optional: [item_id, expected_value]
    columns:
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: item_id, data_type: string, description: '{{ doc("goldline_expected_item_id") }}'}
      - {name: expected_value, data_type: string, description: '{{ doc("goldline_expected_value") }}'}
      - {name: suggested_value, data_type: string, description: '{{ doc("goldline_suggested_value") }}'}
      - {name: run_count, data_type: bigint, description: '{{ doc("goldline_agreeing_run_count") }}'}
      - {name: supporting_run_count, data_type: bigint, description: '{{ doc("goldline_supporting_run_count") }}'}
      - {name: source, data_type: string, description: '{{ doc("goldline_correction_source") }}'}
      - {name: revision, data_type: bigint, description: '{{ doc("goldline_correction_revision") }}'}
