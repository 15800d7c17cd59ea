with eval_sets as (select * from {{ ref("goldline__eval_set_summary") }})

select {{ goldline.input_issue("'runs_not_comparable'", "runs", "compare_to || ': ' || result", ["run_id"]) }}
from {{ ref("goldline__gate_results") }}
where class_count = 0
group by all

union all

select
    {{
        goldline.input_issue(
            "'eval_set_small'", "eval_sets", "eval_set", ["doc_class"], "sum(document_count)"
        )
    }}
from eval_sets
where is_small
group by all

union all

select
    {{
        goldline.input_issue(
            "'eval_set_not_frozen'",
            "eval_sets",
            "eval_set",
            ["doc_class"],
            "sum(document_count - labelled_document_count)",
        )
    }}
from eval_sets
where labelled_document_count < document_count
group by all

union all

select
    {{ goldline.input_issue("'eval_set_edited'", "eval_sets", "eval_set", [], "sum(edited_document_count)") }}
from (select distinct eval_set, edited_document_count, has_rule_edits from eval_sets) as versions
where edited_document_count > 0 or has_rule_edits
having count(*) > 0

union all

select {{ goldline.input_issue("'eval_set_without_words'", "eval_sets", "eval_set") }}
from {{ ref("int_goldline__frozen_records") }}
where format_version = 1 and record_type = 'document'
having count(*) > 0
