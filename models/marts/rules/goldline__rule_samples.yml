version: 2

models:
  - name: goldline__rule_samples
    description: >-
      One row per sample match of a rule, up to rule_sample_count for each. Every build picks the
      same ones.
    config:
      alias: rule_samples
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_rule_samples_key
          arguments:
            columns: [run_id, label_basis, rule_id, sample_number]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: rule_id, data_type: string, description: '{{ doc("goldline_rule_id") }}'}
      - {name: sample_number, data_type: bigint, description: '{{ doc("goldline_sample_number") }}'}
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: outcome, data_type: string, description: '{{ doc("goldline_outcome") }}'}
      - {name: extracted_value, data_type: string, description: '{{ doc("goldline_extracted_value") }}'}
      - {name: expected_value, data_type: string, description: '{{ doc("goldline_expected_value") }}'}
      - {name: extracted_span_start, data_type: bigint, description: '{{ doc("goldline_extracted_span_start") }}'}
      - {name: extracted_span_end, data_type: bigint, description: '{{ doc("goldline_extracted_span_end") }}'}
      - {name: confidence, data_type: double, description: '{{ doc("goldline_confidence") }}'}
