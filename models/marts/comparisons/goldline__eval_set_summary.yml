version: 2

models:
  - name: goldline__eval_set_summary
    description: >-
      One row per eval set version and class: its size, its mix beside production's, and whether it
      is frozen or has been edited since.
    config:
      alias: eval_set_summary
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_eval_set_summary_key
          arguments:
            columns: [eval_set, doc_class]
