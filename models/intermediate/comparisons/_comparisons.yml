version: 2

models:
  - name: int_goldline__ranked_pairs
    description: >-
      Where no comparison is asked for, one row per run and the next most accurate on its eval set,
      with the number of pairs that the ranking could have made neighbours.

  - name: int_goldline__run_pairs
    description: >-
      One row per run and other run that it is compared to, by request, by rank or as a baseline.

  - name: int_goldline__shared_documents
    description: >-
      One row per run, partner and document that both answer for. A pair is listed from each side.

  - name: int_goldline__paired_outcomes
    description: >-
      One row per pair of runs, label basis, customer, class, field ('' is the whole document) and mix
      of outcomes in the two runs: how many documents have it. Most have one of a few.

  - name: int_goldline__paired_differences
    description: >-
      One row per test, which is a pair of runs, a label basis and a cut by customer, class and field:
      the change in accuracy, and the sums over documents that say how much of it could be chance.

  - name: int_goldline__paired_tests
    description: >-
      One row per test, with its interval, p-value and verdict.

  - name: int_goldline__comparisons
    description: >-
      One row per test, with everything that is known of the two runs in its cut ('' is all customers,
      classes or fields).

  - name: int_goldline__draw_quotas
    description: >-
      One row per class and customer in production: its places in the eval-set draw, and how many of
      them its audited documents cannot fill.
