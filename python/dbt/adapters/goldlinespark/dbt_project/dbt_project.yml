name: dbt_goldlinespark
version: "1.0"
config-version: 2
