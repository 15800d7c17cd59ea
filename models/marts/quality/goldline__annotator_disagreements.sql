select
    customer_id,
    doc_class,
    field_name,
    document_id,
    row_number() over (
        partition by document_id, field_name
        order by first_annotator_id, second_annotator_id, first_answer nulls first, second_answer nulls first
    )
    + cast(0 as bigint) as pair_number,
    first_annotator_id,
    second_annotator_id,
    first_answer,
    second_answer
from {{ ref("int_goldline__annotator_comparisons") }}
where agreed_count < value_count
