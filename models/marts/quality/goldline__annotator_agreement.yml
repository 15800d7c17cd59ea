version: 2

models:
  - name: goldline__annotator_agreement
    description: >-
      One row per customer, class and field that two independent annotators both read.
    config:
      alias: annotator_agreement
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_annotator_agreement_key
          arguments:
            columns: [customer_id, doc_class, field_name]
    columns:
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: field_name, data_type: string}
      - {name: pair_count, data_type: bigint}
      - {name: disputed_pair_count, data_type: bigint}
      - {name: agreement, data_type: double}
      - {name: agreement_when_present, data_type: double}
      - {name: kappa, data_type: double}
      - {name: kappa_reason, data_type: string}
      - {name: is_ambiguous, data_type: boolean}
