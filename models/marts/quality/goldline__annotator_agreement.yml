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
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: field_name, data_type: string, description: '{{ doc("goldline_field_name") }}'}
      - {name: pair_count, data_type: bigint, description: '{{ doc("goldline_pair_count") }}'}
      - {name: disputed_pair_count, data_type: bigint, description: '{{ doc("goldline_disputed_pair_count") }}'}
      - {name: agreement, data_type: double, description: '{{ doc("goldline_agreement") }}'}
      - {name: agreement_when_present, data_type: double, description: '{{ doc("goldline_agreement_when_present") }}'}
      - {name: kappa, data_type: double, description: '{{ doc("goldline_kappa") }}'}
      - {name: kappa_reason, data_type: string, description: '{{ doc("goldline_kappa_reason") }}'}
      - {name: is_ambiguous, data_type: boolean, description: '{{ doc("goldline_is_ambiguous") }}'}
