version: 2

models:
  - name: int_goldline__populations
    description: >-
      One row per set of extracted values whose calibration is measured: each slice (a run, label basis,
      customer and class), each of its fields and, for production, its window. Synthetic labels say
      nothing of real confidence, and have none.

  - name: int_goldline__confident_verdicts
    description: >-
      One row per extracted value that has a confidence, with the keys of its populations.

  - name: int_goldline__confident_values
    description: >-
      One row per extracted value that has a confidence and population that it belongs to.

  - name: int_goldline__bin_counts
    description: >-
      One row per population and confidence bin that holds a value, with its sums. The scope `compared`
      is a run on the documents that it shares with a partner, at each level of comparison, and needs no
      interval.

  - name: int_goldline__bins
    description: >-
      One row per row of bin_counts, with its calibrated confidence and its population's ECE and Brier
      score.

  - name: int_goldline__calibration
    description: >-
      One row per population: how well its confidences rank and predict, and what auto-approval lets in.
