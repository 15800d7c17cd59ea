goldline:
  target: "{{ env_var('GOLDLINE_TARGET', 'example') }}"
  outputs:
    # Generated data, in a file that nothing else uses.
    example:
      type: duckdb
      path: target/example.duckdb
      threads: 2
      keep_open: true
      plugins:
        - module: goldline.dbt_plugin
          alias: goldline
          config: {marts: out/example/marts.duckdb, land_example: true}

    # Your own landed tables, in the folder that `goldline load --out` fills.
    warehouse:
      type: duckdb
      path: "{{ env_var('GOLDLINE_OUT', 'out') }}/warehouse.duckdb"
      threads: 2
      keep_open: true
      plugins:
        - module: goldline.dbt_plugin
          alias: goldline
          config: {marts: "{{ env_var('GOLDLINE_OUT', 'out') }}/marts.duckdb"}

    # The Python package compiles the project against this once.
    memory:
      type: duckdb
      path: ":memory:"

    # A local session. docs/spark.md has the move to a cluster.
    spark:
      type: goldlinespark
      method: session
      host: localhost
      schema: main
      threads: 2
      server_side_parameters:
        spark.master: "{{ env_var('GOLDLINE_SPARK_MASTER', 'local[*]') }}"
        spark.driver.host: 127.0.0.1
        spark.driver.bindAddress: 127.0.0.1
        spark.driver.memory: "{{ env_var('GOLDLINE_SPARK_MEMORY', '4g') }}"
        spark.ui.enabled: "false"
        spark.ui.showConsoleProgress: "false"
        spark.sql.shuffle.partitions: "4"
