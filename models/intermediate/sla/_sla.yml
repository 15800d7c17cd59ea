version: 2

models:
  - name: int_goldline__daily_targets
    description: >-
      One row per customer, class, metric and day of the history, with the target in force. The
      threshold is NULL where none is. Each finished month is a further window (is_month), here and in
      the models that estimate windows.

  - name: int_goldline__class_targets
    description: >-
      One row per customer and class: its main target on the build's date, for what is not measured by
      metric. That is accuracy's, if it has one.

  - name: int_goldline__sla_counts
    description: >-
      One row per customer, class, day, sample basis, weight, field ('' is the whole class) and mix of
      outcomes: how many audited documents have that mix.

  - name: int_goldline__window_sums
    description: >-
      One row per customer, class, metric, day of the history and field ('' is the whole class) whose
      window holds an audited value: the window's weighted sums.

  - name: int_goldline__sla_windows
    description: >-
      One row per customer, class, metric, day of the history and field that the window holds ('' is the
      whole class): the estimate, what is proven once doubts are taken off it, and the status.

  - name: int_goldline__window_documents
    description: >-
      One row per metric and audited document up to the build's date, and whether that metric's current
      window counts it.

  - name: int_goldline__contract_rows
    description: >-
      One row per row of the accuracy contract: its hash, whom it governs and from when.

  - name: int_goldline__reported_documents
    description: >-
      One row per audited document behind the reported figures and edition in which its counts changed,
      and one with no is_correct when it leaves. They tell an edit from a late label. Builds only append to it.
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
