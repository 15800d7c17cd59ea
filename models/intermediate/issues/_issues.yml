version: 2

models:
  - name: int_goldline__label_issues
    description: >-
      The rows of input_issues about labels: one per kind of problem and place.
  - name: int_goldline__extraction_issues
    description: >-
      The rows of input_issues about extractions: one per kind of problem and place.
  - name: int_goldline__id_issues
    description: >-
      The rows of input_issues about ids that nearly match: one per kind of problem and place.
  - name: int_goldline__offset_issues
    description: >-
      The rows of input_issues about offsets that do not select their own text: one per table, run and field.
  - name: int_goldline__setup_issues
    description: >-
      The rows of input_issues about documents, runs and the contract: one per kind of problem and place.
  - name: int_goldline__comparison_issues
    description: >-
      The rows of input_issues about eval sets and compared runs: one per kind of problem and place.
  - name: int_goldline__alias_issues
    description: >-
      The rows of input_issues that suggest an alias: one per run and labelled field that it never names, where
      a field that no label names has a third or more of its values.
