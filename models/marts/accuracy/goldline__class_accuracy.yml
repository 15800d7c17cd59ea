version: 2

models:
  - name: goldline__class_accuracy
    description: >-
      One row per run, label basis, customer and class, with the always-null baseline and the lift
      over it.
    config:
      alias: class_accuracy
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_class_accuracy_key
          arguments:
            columns: [run_id, label_basis, customer_id, doc_class]
