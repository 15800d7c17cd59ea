version: 2

unit_tests:
  - name: goldline_pairing_sets_identical_texts_apart
    model: int_goldline__pairs
    given:
      - input: ref('int_goldline__trial_values')
        format: csv
        rows: |
          trial_key,document_key,field_key,is_list,is_expected,alternative_number,value
          1,1,1,false,true,1,same
          1,1,1,false,false,,same
          1,1,2,false,true,1,Acme
          1,1,2,false,false,,ACME
          1,1,3,false,true,1,n/a
          1,1,3,false,false,,n/a
          1,1,4,false,true,1,left out
          1,1,5,false,true,1,twice
          1,1,5,false,false,,twice
          1,1,5,false,false,,again
          1,1,6,true,true,1,in a list
      - input: ref('int_goldline__label_texts')
        rows:
          - {field_key: 3, value: n/a, could_be_absent: true}
    expect:
      format: csv
      rows: |
        field_key,expected_value,extracted_value,is_identical,is_crowded
        1,same,,true,false
        2,Acme,ACME,false,false
        3,n/a,n/a,false,false
        4,left out,,false,false
        5,twice,twice,false,true
        5,twice,again,false,true

  - name: goldline_judging_reads_both_sides
    model: int_goldline__judged_pairs
    given:
      - input: ref('int_goldline__fields')
        format: csv
        rows: |
          field_key,field_type,match_rule,tolerance,can_be_absent
          1,string,normalized,,true
          2,number,within_percent,1,true
      - input: ref('int_goldline__pairs')
        format: csv
        rows: |
          document_key,field_key,is_identical,expected_value,extracted_value
          1,1,false,Acme,ACME
          2,1,false,Acme,Acne
          3,1,false,Acme,n/a
          4,1,true,Acme,
          5,2,false,100,$101
          6,2,false,100,101.01
          7,2,false,,5
      - input: ref('int_goldline__dictionary')
        rows:
          - {field_key: 1, value: n/a, is_typed: false, parsed_value: null}
          - {field_key: 2, value: $101, is_typed: false, parsed_value: "101", currency: USD}
    expect:
      format: csv
      rows: |
        document_key,error_kind
        1,
        2,other_text
        3,not_extracted
        5,
        6,other_number
        7,not_in_document
