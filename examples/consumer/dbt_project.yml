# A team's own dbt project, with Goldline installed as a package. Its seeds are made-up data.
name: consumer
version: "1.0"
config-version: 2
profile: consumer

flags:
  send_anonymous_usage_stats: false

vars:
  goldline_extractions: "{{ ref('extracted_fields') }}"
  goldline_labels: "{{ ref('audited_fields') }}"
  goldline_documents: "{{ ref('invoices') }}"
  goldline_field_specs: "{{ ref('field_specs') }}"
  goldline_sla_targets: "{{ ref('sla_targets') }}"
  goldline_as_of_date: "2025-03-31"

seeds:
  consumer:
    # Without these, dbt would read 0042 as 42.
    raw_answers:
      +column_types: {invoice: string, answer: string}
    audited_fields:
      +column_types: {document_id: string, value: string}
    invoices:
      +column_types: {document_id: string}
