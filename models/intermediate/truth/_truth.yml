version: 2

models:
  - name: int_goldline__words
    description: >-
      One row per word list, word and meaning: a month's number, a power of ten, a currency code or a unit. word_set
      is '' for today's lists, and else the eval set that froze them.
  - name: int_goldline__frozen_records
    description: >-
      One row per record of the frozen eval sets that some run covers, with the keys under which it is scored.
  - name: int_goldline__labelled_documents
    description: >-
      One row per document that is labelled today. Sources up to last_rank count for it. Documents with one
      profile_key share their field specs, and with one situation_key also their customer and date.
  - name: int_goldline__label_fields
    description: >-
      One row per profile and field that labels can be given for, with the rule in force. The columns of a
      line-item group share a group_key; any other field is a group of its own.
  - name: int_goldline__label_terms
    description: >-
      One row per category field and term of its taxonomy.
  - name: int_goldline__label_rows
    description: >-
      One row per usable label of a scored field, as given: today's and the frozen ones.
  - name: int_goldline__label_texts
    description: >-
      One row per field and label text that says "absent" or needs parsing, normalized.
      Where it could_be_absent, an identical extraction is still judged.
  - name: int_goldline__readings
    description: >-
      One row per document, source and annotator, for the documents that were read more than once.
  - name: int_goldline__annotator_pairs
    description: >-
      One row per pair of independent audit readings of one document.
  - name: int_goldline__contested_groups
    description: >-
      One row per document and field (or line-item group) whose labels need resolving: it was read again,
      repeats a single value, or may be unreadable.
  - name: int_goldline__contested_labels
    description: >-
      One row per label of a contested group, read. is_current marks each annotator's final answer, and
      is_first the one before any correction.
  - name: int_goldline__label_votes
    description: >-
      One row per ballot, contested group and annotator of its best source. The ballot `current` decides the
      truth, and `first` what it was before corrections.
  - name: int_goldline__unreadable_labels
    description: >-
      One row per document and field that is not judged, because the winning answer could not be read.
  - name: int_goldline__truth
    description: >-
      One row per label that counts. One whose value reads as nothing says "absent", and an unreadable field
      has no row.
  - name: int_goldline__eval_set_records
    description: >-
      One row per record of each eval set, as today's labels, rules and word lists would freeze it.
