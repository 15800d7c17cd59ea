version: 2

models:
  - name: goldline__annotator_disagreements
    description: >-
      One row per document, field and pair of independent annotators who disagree on it.
    config:
      alias: annotator_disagreements
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_annotator_disagreements_key
          arguments:
            columns: [document_id, field_name, pair_number]
