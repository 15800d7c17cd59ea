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
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: rule_id, data_type: string}
      - {name: sample_number, data_type: bigint}
      - {name: document_id, data_type: string}
      - {name: field_name, data_type: string}
      - {name: outcome, data_type: string}
      - {name: extracted_value, data_type: string}
      - {name: expected_value, data_type: string}
      - {name: extracted_span_start, data_type: bigint}
      - {name: extracted_span_end, data_type: bigint}
      - {name: confidence, data_type: double}
