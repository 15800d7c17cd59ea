version: 2

models:
  - name: goldline__document_slices
    description: >-
      One row per labelled document and column to slice by: model_version, and each further column
      of documents, unless it has nearly as many values as documents.
    config:
      alias: document_slices
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_document_slices_key
          arguments:
            columns: [document_id, slice_name]
    columns:
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: slice_name, data_type: string, description: '{{ doc("goldline_slice_name") }}'}
      - {name: slice_value, data_type: string, description: '{{ doc("goldline_slice_value") }}'}
