consumer:
  target: dev
  outputs:
    dev:
      type: duckdb
      path: consumer.duckdb
      schema: analytics
      keep_open: true
