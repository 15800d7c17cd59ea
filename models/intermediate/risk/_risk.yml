version: 2

models:
  - name: int_goldline__risk_map
    description: >-
      One row per customer, class and field with 30 or more audited documents in the last 90 days: how often a
      value is wrong, how that rises with its doubt, and how many values a document without it has missed.

  - name: int_goldline__recent_documents
    description: >-
      One row per production document of the last audit_lookback_days. No older confidence is read.

  - name: int_goldline__risk_sums
    description: >-
      One row per recent document with output, and one per recent day and field: the errors that the
      confidences lead one to expect.

  - name: int_goldline__document_risks
    description: >-
      One row per recent document: the share of its values that is expected to be wrong, and in risk_gap how far
      that is above its day's mean. A document with nothing to go by has no risk, and a gap of 0.

  - name: int_goldline__leans
    description: >-
      One row per customer and class in which past audits bore the risks out: how the share of errors rose with
      risk_gap. Any other class is drawn evenly.
