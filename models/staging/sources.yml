version: 2

sources:
  - name: goldline
    description: The landed tables. Goldline only reads them. docs/inputs.md explains each column.
    database: "{{ var('goldline_database', '') }}"
    schema: "{{ var('goldline_schema', 'landed') }}"
    tables:
      - name: extractions
        description: What the system extracted, one row a value.
        config:
          meta: {required: true}
          loaded_at_field: try_cast(extracted_at as timestamp)
          freshness:
            warn_after: {count: 2, period: day}
        columns:
          - {name: document_id, config: {meta: {required: true}}}
          - {name: field_name, config: {meta: {required: true}}}
          - {name: value, config: {meta: {required: true}}}
          - name: value_type
          - name: run_id
          - name: confidence
          - name: item_id
          - name: span_start
          - name: span_end
          - name: rule_id
          - name: revision
          - name: extracted_at
          - name: late_hours
      - name: labels
        description: What annotators found, one row a value.
        config:
          meta: {required: true}
          loaded_at_field: try_cast(labeled_at as timestamp)
          freshness:
            warn_after: {count: 7, period: day}
        columns:
          - {name: document_id, config: {meta: {required: true}}}
          - {name: field_name, config: {meta: {required: true}}}
          - {name: value, config: {meta: {required: true}}}
          - name: value_type
          - name: source
          - name: annotator_id
          - name: item_id
          - name: span_start
          - name: span_end
          - name: is_correction
          - name: is_complete
          - name: is_unreadable
          - name: is_list
          - name: revision
          - name: labeled_at
      - name: documents
        description: One row a document, labelled or not.
        config:
          loaded_at_field: try_cast(processed_at as timestamp)
          freshness:
            warn_after: {count: 2, period: day}
        columns:
          - {name: document_id, config: {meta: {required: true}}}
          - name: doc_class
          - name: customer_id
          - name: processed_at
          - name: model_version
          - name: text
          - name: url
          - name: risk
          - name: further_columns
            description: The table's other columns as a JSON object of texts, which Goldline makes.
          - name: unread_documents
            description: >
              How many old, unlabelled documents of the same customer, class and day this row stands for,
              besides its own. Only `goldline build` fills it.
          - name: unread_rows
            description: How many rows production gave for those documents, all in time.
      - name: runs
        description: One row a run of an extractor.
        columns:
          - {name: run_id, config: {meta: {required: true}}}
          - name: model_version
          - name: eval_set
          - name: compare_to
          - name: is_baseline
      - name: eval_sets
        description: The members of each version of an eval set.
        columns:
          - {name: eval_set, config: {meta: {required: true}}}
          - {name: document_id, config: {meta: {required: true}}}
      - name: rules
        description: The rules of a rule-based extractor.
        columns:
          - {name: rule_id, config: {meta: {required: true}}}
          - name: rule_name
      - name: field_specs
        description: Field specs that were landed rather than seeded.
        columns:
          - {name: field_name, config: {meta: {required: true}}}
          - {name: field_type, config: {meta: {required: true}}}
          - name: doc_class
          - name: customer_id
          - name: match_rule
          - name: tolerance
          - name: is_required
          - name: is_list
          - name: date_order
          - name: decimal_mark
          - name: valid_from
          - name: has_alternatives
          - name: aliases
      - name: taxonomy
        description: Taxonomy rows that were landed rather than seeded.
        columns:
          - {name: field_name, config: {meta: {required: true}}}
          - {name: value, config: {meta: {required: true}}}
          - {name: canonical_value, config: {meta: {required: true}}}
          - name: doc_class
      - name: sla_targets
        description: Targets that were landed rather than seeded.
        columns:
          - {name: threshold, config: {meta: {required: true}}}
          - name: doc_class
          - name: customer_id
          - name: metric
          - name: window_days
          - name: min_documents
          - name: margin
          - name: auto_approve_at
          - name: valid_from
      - name: frozen_eval_sets
        description: Eval sets that were frozen elsewhere and exported.
        columns:
          - {name: eval_set, config: {meta: {required: true}}}
          - {name: fingerprint, config: {meta: {required: true}}}
          - {name: frozen_date, config: {meta: {required: true}}}
          - {name: format_version, config: {meta: {required: true}}}
          - name: record_type
          - name: document_id
          - name: label_basis
          - name: customer_id
          - name: doc_class
          - name: is_complete
          - name: is_correction
          - name: rule_set
          - name: field_name
          - name: field_type
          - name: match_rule
          - name: tolerance
          - name: is_required
          - name: is_list
          - name: date_order
          - name: decimal_mark
          - name: is_specified
          - name: is_item_column
          - name: group_name
          - name: alternative_number
          - name: value
          - name: parsed_value
          - name: currency
          - name: parse_problem
          - name: item_id
          - name: span_start
          - name: span_end
      - name: settings
        description: Settings that were landed rather than set as vars.
        columns:
          - {name: name, config: {meta: {required: true}}}
          - {name: value, config: {meta: {required: true}}}
