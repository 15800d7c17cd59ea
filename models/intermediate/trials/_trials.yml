version: 2

models:
  - name: int_goldline__trials
    description: >-
      One row per set of answers that is scored against a set of labels. trial_kind is `run`; `second_reading`
      for one annotator against another; `uncorrected` for production against the labels before corrections;
      or, for each rule, `rule_sole` where no other rule fired, and elsewhere `rule_alone` and
      `rule_without`.
  - name: int_goldline__rule_trial_values
    description: >-
      The rows of trial_values for the trials of rules.
  - name: int_goldline__label_trial_values
    description: >-
      The rows of trial_values for second readings and uncorrected labels.
  - name: int_goldline__trial_values
    description: >-
      One row per trial and value on either of its sides: expected or offered.
