-- How many wrong dates would become correct within 3, 7 or 30 days. It uses the scorer's own macro,
-- so the answer is what a new tolerance would really give. Lists are left out: they would pair anew.
with
    trials as (
        select
            doc_class,
            field_name,
            expected_parsed as expected_value,
            extracted_parsed as extracted_value,
            field_type,
            'within_days' as match_rule,
            tolerance,
            null as date_order,
            null as decimal_mark
        from {{ ref("goldline__field_verdicts") }}
        cross join (values (3), (7), (30)) as tolerances(tolerance)
        where
            run_id = 'production'
            and label_basis = 'audited'
            and field_type = 'date'
            and outcome = 'wrong'
            and not is_list
    )

select
    doc_class,
    field_name,
    tolerance as days,
    count(*) as wrong_count,
    count(case when outcome = 'correct' then 1 end) as would_be_correct_count
from ({{ goldline.match_values("trials", keep=["doc_class", "field_name", "tolerance"]) }}) as judged
group by doc_class, field_name, tolerance
order by doc_class, field_name, days
