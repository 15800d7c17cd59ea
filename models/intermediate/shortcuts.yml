version: 2

# Hints for the in-process runner, which spends more on planning a query than on running it when the
# input is small. dbt ignores them.
#   empty_without: the model has nothing to do when all of these parents are empty.
#   is_view_in_process: the model only adds names to narrower tables, so a copy is not worth its memory.
models:
  - name: int_goldline__label_terms
    config:
      meta: {empty_without: [stg_goldline__taxonomy]}
  - name: int_goldline__label_votes
    config:
      meta: {empty_without: [int_goldline__contested_labels]}
  - name: int_goldline__annotator_pairs
    config:
      meta: {empty_without: [int_goldline__readings]}
  - name: int_goldline__eval_set_records
    config:
      meta: {empty_without: [stg_goldline__eval_sets]}
  - name: int_goldline__eval_set_checks
    config:
      meta: {empty_without: [goldline__frozen_eval_sets, stg_goldline__frozen_eval_sets]}
  - name: int_goldline__frozen_records
    config:
      meta: {empty_without: [goldline__frozen_eval_sets]}
  - name: int_goldline__spec_checks
    config:
      meta: {empty_without: [stg_goldline__field_specs, stg_goldline__taxonomy]}
  - name: int_goldline__rule_trial_values
    config:
      meta: {empty_without: [int_goldline__rule_trials]}
  - name: int_goldline__rule_single_verdicts
    config:
      meta: {empty_without: [int_goldline__rule_trials]}
  - name: int_goldline__contested_labels
    config:
      meta: {empty_without: [int_goldline__contested_groups]}
  - name: int_goldline__accepted_alternatives
    config:
      meta: {empty_without: [int_goldline__contested_labels, int_goldline__frozen_records]}
  - name: int_goldline__single_verdicts
    config:
      meta: {streams_into: int_goldline__single_counts}
  - name: int_goldline__list_values
    config:
      meta: {is_view_in_process: true}
  - name: int_goldline__item_verdicts
    config:
      meta: {empty_without: [int_goldline__item_cells]}
  - name: int_goldline__pairing_checks
    config:
      meta: {empty_without: [int_goldline__item_cells]}
  - name: int_goldline__item_candidates
    config:
      meta: {empty_without: [int_goldline__item_cells]}
  - name: int_goldline__favoured_items
    config:
      meta: {empty_without: [int_goldline__item_candidates]}
  - name: int_goldline__solved_items
    config:
      meta: {empty_without: [int_goldline__item_candidates]}
