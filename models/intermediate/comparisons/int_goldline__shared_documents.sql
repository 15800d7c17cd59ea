with
    pairs as (select run_id, compare_to from {{ ref("int_goldline__run_pairs") }} where obstacle is null),

    sides as (
        select run_id, compare_to as partner_run_id
        from pairs
        union
        select compare_to, run_id
        from pairs
    )

select sides.run_id, sides.partner_run_id, own.document_id, own.run_key, own.document_key
from sides
inner join {{ ref("int_goldline__scope") }} as own on sides.run_id = own.run_id
semi join
    {{ ref("int_goldline__scope") }} as partner
    on sides.partner_run_id = partner.run_id
    and own.document_key = partner.document_key
