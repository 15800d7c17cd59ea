version: 2

models:
  - name: int_goldline__reported_documents
    description: >-
      The counts of each audited document behind the reported figures, with a new row whenever they
      change, and one with no is_correct when it leaves. They tell an edit from a late label.
      Builds only append to it.
    config:
      alias: sla_history_documents
      schema: goldline
      materialized: incremental
      incremental_strategy: append
      on_schema_change: append_new_columns
      full_refresh: false
    columns:
      - {name: document_id, data_type: string}
      - {name: customer_id, data_type: string}
      - {name: doc_class, data_type: string}
      - {name: processed_date, data_type: date}
      - {name: correct_count, data_type: bigint}
      - {name: wrong_count, data_type: bigint}
      - {name: missed_count, data_type: bigint}
      - {name: spurious_count, data_type: bigint}
      - {name: correct_absent_count, data_type: bigint}
      - {name: is_correct, data_type: boolean}
      - {name: edition, data_type: int}
      - {name: format_version, data_type: int}
