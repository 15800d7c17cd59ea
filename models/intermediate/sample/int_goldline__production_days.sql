{%- set day = "customer_id, doc_class, processed_date" %}
with
    produced as (
        select
            {{ day }},
            {{ goldline.with_unread("count(*)") }} as produced_count,
            count(odds) as issued_count,
            sum(odds) as issued_odds
        from {{ ref("int_goldline__production_documents") }}
        group by {{ day }}
    ),

    audited as (
        select {{ day }}, count(*) as audited_count, count(odds) as returned_count, sum(odds) as returned_odds
        from {{ ref("int_goldline__audited_documents") }}
        group by {{ day }}
    ),

    days as (
        select
            {{ day }},
            produced_count,
            issued_count,
            coalesce(audited_count, 0) as audited_count,
            -- Issued, and audited.
            coalesce(returned_count, 0) as returned_count,
            cast(issued_odds as double) as issued_odds,
            cast(coalesce(returned_odds, 0) as double) as returned_odds,
            processed_date < as_of_date - stale_after_days as is_due,
            count(audited_count) over (
                partition by customer_id, doc_class order by processed_date
            ) as audited_days_so_far
        from produced
        left join audited using ({{ day }})
        cross join {{ ref("stg_goldline__settings") }} as settings
    )

select
    {{ day }},
    produced_count,
    issued_count,
    audited_count,
    returned_count,
    returned_odds,
    is_due,
    -- The easy documents come back first, so a young day waits for its whole draw.
    audited_count = produced_count
    or (
        audited_count > 0 and (is_due or (issued_count > 0 and returned_count = issued_count))
    ) as is_queue_done,
    -- The issued documents that are not back, and those that they would have stood for.
    issued_count
    - returned_count
    + (produced_count - audited_count - issued_count + returned_count)
    * coalesce(1 - returned_odds / issued_odds, 0) as awaited_count,
    -- The documents of this day and its neighbours that passed with no audit between them.
    sum(case when audited_count = 0 and is_due then produced_count end) over (
        partition by customer_id, doc_class, audited_days_so_far
    ) as unaudited_run_count
from days
