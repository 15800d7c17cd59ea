version: 2

models:
  - name: int_goldline__spec_checks
    description: >-
      One row. Stops the build if the field specs or the taxonomy are wrong.
  - name: int_goldline__target_checks
    description: >-
      One row. Stops the build if the SLA targets or the settings are wrong.
  - name: int_goldline__data_checks
    description: >-
      One row. Stops the build where the landed tables leave it unknown what a figure would mean.
  - name: int_goldline__eval_set_checks
    description: >-
      One row. Stops the build if a frozen eval set was altered, or its name now stands for other documents.
  - name: int_goldline__retry_checks
    description: >-
      One row. Stops the build if most of production came only as retries, for then the times mean something
      else.
  - name: int_goldline__label_length_checks
    description: >-
      One row. Stops the build if a label of a scored field is past the limit of length.
  - name: int_goldline__length_checks
    description: >-
      One row. Stops the build if an extraction of a labelled document is past the limit of length.
  - name: int_goldline__pairing_checks
    description: >-
      One row. Stops the build before a search that is past the limit or would not fit in memory. A worse
      pairing is never used instead.
  - name: int_goldline__id_checks
    description: >-
      One row. Stops a build whose labels and extractions have no id in common.
  - name: int_goldline__batch_checks
    description: >-
      One row. Stops `goldline load` on a value that is past the limit of length.
