version: 2

models:
  - name: int_goldline__production_documents
    description: >-
      One row per dated production document. One that was issued for audit stays on the day that it was
      drawn from.

  - name: int_goldline__audited_documents
    description: >-
      One row per dated document on which production was audited, with its outcome counts. Every window
      is estimated from these.

  - name: int_goldline__audited_errors
    description: >-
      One row per audited document, field and kind of error that production made in it.

  - name: int_goldline__unplaced_documents
    description: >-
      One row per customer and class with production documents that fit no window, audited or not.

  - name: int_goldline__production_days
    description: >-
      One row per customer, class and day with documents: how many were produced, issued and audited.

  - name: int_goldline__window_samples
    description: >-
      One row per customer, class, metric and day of the history: the target, who drew the window's
      sample, and the shares of its production that no audit speaks for.

  - name: int_goldline__sample_weights
    description: >-
      One row per audited document and sample basis that its class's windows have: how many production
      documents it stands for. A day's weights add up to its volume.

  - name: int_goldline__value_doubts
    description: >-
      One row per audited document, field ('' is all of them) and kind of doubt about its verdicts.
      decides_document says whether the doubt could turn the document from right to wrong, or back.
  - name: int_goldline__audit_readings
    description: One row per issued document, with the number of readings that it still needs.
  - name: int_goldline__audit_forms
    description: One row per customer, class and day with an open audit, with the fields to label.
