version: 2

models:
  - name: goldline__publication
    description: >-
      One row per publication, so one in all: when these marts were built, as of when, and by which
      version.
    config:
      alias: publication
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_publication_key
          arguments:
            columns: [as_of_date]
