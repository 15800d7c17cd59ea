version: 2

models:
  - name: goldline__publication
    description: >-
      One row per publication, so one in all: when these marts were built, as of when, and by which
      version.
    config:
      alias: publication
      contract: {enforced: true}
    data_tests:
      - goldline.goldline_unique_key:
          name: goldline_publication_key
          arguments:
            columns: [as_of_date]
    columns:
      - {name: built_at, data_type: timestamp, description: '{{ doc("goldline_built_at") }}'}
      - {name: as_of_date, data_type: date, description: '{{ doc("goldline_as_of_date") }}'}
      - {name: goldline_version, data_type: string, description: '{{ doc("goldline_goldline_version") }}'}
      - {name: data_note, data_type: string, description: '{{ doc("goldline_data_note") }}'}
