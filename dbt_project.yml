name: goldline
version: "0.2.0"
config-version: 2
require-dbt-version: [">=1.12.0", "<2.0.0"]
profile: goldline

test-paths: [tests/data]

flags:
  send_anonymous_usage_stats: false

models:
  goldline:
    +materialized: goldline_table
    +file_format: parquet
    +schema: goldline_internal
    intermediate:
      issues:
        +materialized: ephemeral
    marts:
      +schema: goldline
      +persist_docs: {relation: true, columns: true}

# They check this project's SQL and not your data, so only the example runs them.
unit_tests:
  goldline:
    +enabled: "{{ target.profile_name == 'goldline' and target.name == 'example' }}"

seeds:
  goldline:
    +file_format: parquet
    +schema: goldline_internal
