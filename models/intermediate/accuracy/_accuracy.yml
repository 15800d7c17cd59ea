version: 2

models:
  - name: int_goldline__outcome_counts
    description: >-
      One row per trial, document and field, with its verdicts counted.
  - name: int_goldline__field_counts
    description: >-
      One row per run, slice, field, day and mix of outcomes, with how many documents had it. Intervals need
      the mixes.
  - name: int_goldline__failed_documents
    description: >-
      One row per run and document with an error, and the document's text.
  - name: int_goldline__rule_counts
    description: >-
      One row per rule trial, document and field: how many values it offered, and how many were right.
      The trial_kind `rule_with` is the run itself, where `rule_without` was tried.
  - name: int_goldline__corrected_errors
    description: >-
      One row per audited document in which corrections removed errors of production.
  - name: int_goldline__annotator_comparisons
    description: >-
      One row per pair of annotators, document and field that both can speak to.

  - name: int_goldline__outvoted_labels
    description: >-
      One row per label, live or frozen, against which several runs give one value: more runs than
      give the label or any other value.
