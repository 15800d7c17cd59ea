version: 2

exposures:
  - name: goldline_customer_report
    label: Customer SLA report
    type: application
    description: The HTML file that `goldline report` writes for one customer.
    owner: {name: Goldline}
    depends_on:
      - ref('goldline__annotator_agreement')
      - ref('goldline__field_verdicts')
      - ref('goldline__match_rules')
      - ref('goldline__sample_sizes')
      - ref('goldline__sla_daily')
      - ref('goldline__sla_error_kinds')
      - ref('goldline__sla_field_status')
      - ref('goldline__sla_samples')
      - ref('goldline__sla_status')
      - ref('goldline__window_calibration_bins')
      - ref('goldline__window_calibration_summary')

  - name: goldline_gate_report
    label: CI gate
    type: application
    description: The pull-request comment and exit code of `goldline gate`.
    owner: {name: Goldline}
    depends_on:
      - ref('goldline__gate_checks')
      - ref('goldline__gate_results')
      - ref('goldline__run_comparisons')
      - ref('goldline__run_field_comparisons')
      - ref('goldline__value_changes')

  - name: goldline_published_marts
    label: Published marts
    type: dashboard
    description: The file marts.duckdb, which BI tools and the team's report read.
    owner: {name: Goldline}
    depends_on:
      - ref('goldline__publication')
