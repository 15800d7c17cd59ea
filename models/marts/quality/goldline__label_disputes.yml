version: 2

models:
  - name: goldline__label_disputes
    description: >-
      One row per document, field and annotator, wherever annotators of the deciding source
      disagree. A line-item group is named group.*.
    config:
      alias: label_disputes
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_label_disputes_key
          arguments:
            columns: [document_id, field_name, annotator_id]
