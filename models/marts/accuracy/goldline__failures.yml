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
      - {name: run_id, data_type: string}
      - {name: label_basis, data_type: string}
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: document_id, data_type: string}
      - {name: input, data_type: string}
      - {name: expected, data_type: string}
      - {name: got, data_type: string}
      - {name: is_correction, data_type: boolean}
      - {name: tp, data_type: bigint}
      - {name: fp, data_type: bigint}
      - {name: fn, data_type: bigint}
