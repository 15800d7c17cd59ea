version: 2

models:
  - name: int_goldline__pairs
    description: >-
      One row per trial, document and single-valued field that either side has a row for. A crowded field,
      with several answers or accepted labels, has a row for each combination. An identical pair needs no
      judging: one text that cannot mean "absent", typed on both sides or on neither, in a field that is not crowded.
  - name: int_goldline__dictionary
    description: >-
      One row per field and text that is absent or needs parsing, with its reading: those of label_texts, marked is_of_label,
      and those that lists and differing pairs add.
  - name: int_goldline__judged_pairs
    description: >-
      One row per pair that is not identical, with both values read and its error_kind, which is NULL for a
      match.
  - name: int_goldline__chosen_pairs
    description: >-
      One row per distinct answer in a crowded field. The most confident is judged, and the rest are extra.
  - name: int_goldline__blank_fields
    description: >-
      One row per run, completely read document and single-valued field that neither side has a row for.
  - name: int_goldline__verdicts
    description: >-
      One row per trial and judged value, and the source of every count. An identical pair keeps its text
      once, as expected_value, and has no parsed values here.
  - name: int_goldline__formatting_errors
    description: >-
      One row per pair of wrong texts that a looser rule would accept, with that rule.
