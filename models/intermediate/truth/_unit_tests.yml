version: 2

unit_tests:
  - name: goldline_votes_go_by_source_then_majority_then_blindness
    model: int_goldline__label_votes
    given:
      - input: ref('int_goldline__label_fields')
        rows:
          - {field_key: 1, field_name: name, field_type: string, match_rule: normalized, is_item_column: false}
      - input: ref('int_goldline__contested_labels')
        format: csv
        rows: |
          document_key,field_key,group_key,is_list,is_current,is_unreadable,is_correction,source_rank,annotator_id,parsed_value
          1,1,1,false,true,false,false,1,p,li
          1,1,1,false,true,false,false,2,q,lee
          2,1,1,false,true,false,false,2,p,li
          2,1,1,false,true,false,false,2,q,lee
          2,1,1,false,true,false,false,2,r,lee
          3,1,1,false,true,false,true,2,p,li
          3,1,1,false,true,false,false,2,q,lee
          4,1,1,false,true,false,false,2,p,li
      # These two read all of document 4, and gave no name.
      - input: ref('int_goldline__readings')
        rows:
          - {document_key: 4, source_rank: 2, annotator_id: q, is_complete: true, is_independent: true}
          - {document_key: 4, source_rank: 2, annotator_id: r, is_complete: true, is_independent: true}
    expect:
      format: csv
      rows: |
        document_key,annotator_id,vote_count,is_winner
        1,p,1,true
        2,p,1,false
        2,q,2,true
        2,r,2,false
        3,p,1,false
        3,q,1,true
        4,p,1,false
        4,q,2,true
        4,r,2,false
