version: 2

seeds:
  - name: goldline_field_specs
    description: 'The accuracy contract: which fields are scored, and by which rule. Edit it or replace it.'
    config:
      column_types:
        field_name: string
        field_type: string
        doc_class: string
        customer_id: string
        match_rule: string
        tolerance: string
        is_required: string
        is_list: string
        date_order: string
        decimal_mark: string
        valid_from: string
        has_alternatives: string
  - name: goldline_sla_targets
    description: 'The accuracy contract: the threshold promised for each customer, class and metric.'
    config:
      column_types:
        threshold: string
        doc_class: string
        customer_id: string
        metric: string
        window_days: string
        min_documents: string
        margin: string
        auto_approve_at: string
        valid_from: string
  - name: goldline_taxonomy
    description: 'The accuracy contract: the values of each category field and what they mean.'
    config:
      column_types:
        field_name: string
        value: string
        canonical_value: string
        doc_class: string
  - name: goldline_sources
    description: 'The sources of labels, best first, and whether their readings are complete by default.'
    config:
      column_types:
        source: string
        source_rank: tinyint
        label_basis: string
        reads_whole_documents: boolean
  - name: goldline_currencies
    description: 'Currency codes, with a row for each sign that a code is written with.'
    config:
      column_types:
        currency_code: string
        symbol: string
  - name: goldline_date_words
    description: 'Every word that may stand in a date, in lower case.'
    config:
      column_types:
        word: string
        word_kind: string
        month_number: string
  - name: goldline_null_words
    description: 'Words that mean "no value", in lower case.'
    config:
      column_types:
        word: string
  - name: goldline_scale_words
    description: 'Words that multiply a number, in lower case.'
    config:
      column_types:
        word: string
        power_of_ten: string
  - name: goldline_unreadable_words
    description: 'What annotators write for a value that they cannot read, in lower case.'
    config:
      column_types:
        word: string
  - name: goldline_issue_types
    description: What each kind of input issue means, and what to do about it.
    config:
      column_types:
        issue_type: string
        severity: string
        message: string
