with
    produced as (
        select
            doc_class,
            customer_id,
            {{ goldline.with_unread("count(distinct document_id)") }} as produced_count
        from {{ ref("stg_goldline__documents") }}
        where processed_date is not null
        group by doc_class, customer_id
    ),

    audited as (
        select doc_class, customer_id, count(*) as audited_count
        from {{ ref("int_goldline__labelled_documents") }}
        where label_basis = 'audited'
        group by doc_class, customer_id
    ),

    supplies as (select doc_class, sum(audited_count) as supply from audited group by doc_class),

    running as (
        select
            doc_class,
            customer_id,
            produced_count,
            coalesce(audited_count, 0) as audited_count,
            sum(produced_count) over (partition by doc_class) as class_count,
            sum(produced_count) over (
                partition by doc_class order by md5(eval_set_seed || ':eval:' || customer_id)
            )
            - produced_count as earlier_count,
            least(eval_set_size, supply) as draw_size
        from produced
        inner join supplies using (doc_class)
        left join audited using (doc_class, customer_id)
        cross join {{ ref("stg_goldline__settings") }} as settings
    ),

    -- Each customer inherits the part of a place that those before it left over, so that many small
    -- customers are not all rounded away.
    carried as (select *, mod(draw_size * earlier_count, class_count) as remainder from running),

    quotas as (
        select *, cast(floor((draw_size * produced_count + remainder) / class_count) as bigint) as quota
        from carried
    )

select
    doc_class,
    customer_id,
    {{ goldline.ratio("produced_count", "class_count") }} as customer_share,
    {{ goldline.ratio("remainder", "class_count") }} as head_start,
    audited_count,
    quota,
    greatest(quota - audited_count, 0) as customer_shortfall
from quotas
