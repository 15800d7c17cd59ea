version: 2

models:
  - name: goldline__failures
    description: >-
      One row per run and document with any error: its input, what was expected and what came back.
    config:
      alias: failures
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_failures_key
          arguments:
            columns: [run_id, document_id]
    columns:
      - {name: run_id, data_type: string, description: '{{ doc("goldline_run_id") }}'}
      - {name: label_basis, data_type: string, description: '{{ doc("goldline_label_basis") }}'}
      - {name: customer_id, data_type: string, description: '{{ doc("goldline_customer_id") }}'}
      - {name: doc_class, data_type: string, description: '{{ doc("goldline_doc_class") }}'}
      - {name: document_id, data_type: string, description: '{{ doc("goldline_document_id") }}'}
      - {name: input, data_type: string, description: '{{ doc("goldline_input") }}'}
      - {name: expected, data_type: string, description: '{{ doc("goldline_expected") }}'}
      - {name: got, data_type: string, description: '{{ doc("goldline_got") }}'}
      - {name: is_correction, data_type: boolean, description: '{{ doc("goldline_is_correction") }}'}
      - {name: tp, data_type: bigint, description: '{{ doc("goldline_tp") }}'}
      - {name: fp, data_type: bigint, description: '{{ doc("goldline_fp") }}'}
      - {name: fn, data_type: bigint, description: '{{ doc("goldline_fn") }}'}
