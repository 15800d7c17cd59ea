version: 2

models:
  - name: int_goldline__runs
    description: >-
      One row per run. Its run_key is also the trial_key of its own trial.
  - name: int_goldline__documents
    description: >-
      One row per document that can be scored: as labelled today, and once more for each frozen set that it is
      in.
  - name: int_goldline__scope
    description: >-
      One row per run and document that it answers for, whether or not it returned anything.
  - name: int_goldline__fields
    description: >-
      One row per profile and scored field: those of label_fields, and those that only extractions name in a
      class without specs.
  - name: int_goldline__retries
    description: >-
      One row per document, field and time at which production answered too late for it to be the delivery. No
      output is a delivery too, so judging these would erase a crash or a missed field.
  - name: int_goldline__extraction_rows
    description: >-
      One row per extraction of a document in scope, less retries. Nothing after it scores from all of
      production.
