version: 2

models:
  - name: goldline__rule_samples
    description: >-
      One row per sample match of a rule, up to rule_sample_count for each. Every build picks the
      same ones.
    config:
      alias: rule_samples
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_rule_samples_key
          arguments:
            columns: [run_id, label_basis, rule_id, sample_number]
