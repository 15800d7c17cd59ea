{%- set window = "customer_id, doc_class, as_of_date, window_days, is_month" %}
with
    settings as (select audit_sample from {{ ref("stg_goldline__settings") }}),

    targets as (select * from {{ ref("int_goldline__daily_targets") }} where has_sla),

    days as (select * from {{ ref("int_goldline__production_days") }}),

    ages as (
        select *, {{ goldline.each_number(0, "window_days - 1") }} as age
        from
            (
                select distinct {{ window }} from targets semi join days using (customer_id, doc_class)
            ) as dated_windows
    ),

    -- A month can be closed for good, so none of its days is excused as young.
    spanned_days as (
        select *, is_due or is_month as is_owed
        from (select {{ window }}, as_of_date - age as processed_date from ages) as spanned
        inner join days using (customer_id, doc_class, processed_date)
    ),

    -- Audits that ignore the queue meet it by chance. This is Mantel and Haenszel's test of that, by day.
    meetings as (
        select
            {{ window }},
            sum(returned_count) as seen,
            sum(issued_count * audited_count / produced_count) as expected,
            sum(
                (issued_count * audited_count / produced_count)
                * (1 - issued_count / produced_count)
                * (produced_count - audited_count)
                / greatest(produced_count - 1, 1)
            ) as spread,
            sum(case when issued_count > 0 then audited_count end) as audited_on_drawn_days,
            {{
                goldline.ratio(
                    "sum(case when is_owed then audited_count end)",
                    "sum(case when is_owed then produced_count end)",
                )
            }} as audit_rate
        from spanned_days
        group by {{ window }}
    ),

    -- Where nearly everything is issued the test has no rest to compare with, and the audits tell.
    bases as (
        select
            {{ window }},
            audit_rate,
            case
                when audit_sample <> 'auto'
                then audit_sample = 'queue'
                else
                    seen > expected + 4 * sqrt(spread) + 2
                    or (seen > 0 and seen >= 0.9 * audited_on_drawn_days)
            end as is_queue
        from meetings
        cross join settings
    ),

    judged_days as (
        select
            *,
            case when is_queue then is_queue_done else audited_count > 0 end as is_counted,
            case when is_owed then power(1 - audit_rate, produced_count) end as skip_chance,
            case
                when is_owed and case when is_queue then issued_count else audited_count end = 0
                then produced_count - audited_count
                else 0
            end as skipped_count
        from spanned_days
        inner join bases using ({{ window }})
    ),

    sums as (
        select
            {{ window }},
            is_queue,
            {%- for name in ["produced_count", "issued_count", "audited_count"] %}
                {{ goldline.total(name) }} as {{ name }},
            {%- endfor %}
            max(case when is_counted then processed_date end) as counted_through_date,
            min(processed_date) as first_produced_date,
            count(*) as produced_day_count,
            count(case when not is_owed and not is_counted then 1 end) as waiting_day_count,
            sum(case when is_owed or is_counted then produced_count end) as answerable_count,
            sum(
                case
                    when not (is_owed and is_queue and issued_count > 0)
                    then 0
                    when is_counted
                    then awaited_count
                    else produced_count
                end
            ) as overdue_count,
            -- A thin random sample skips days. A gap is far more than chance would skip, in all or in a run.
            case
                when
                    is_queue
                    or audit_rate = 0
                    or sum(skipped_count)
                    > sum(produced_count * skip_chance)
                    + 3.5 * sqrt(sum(power(produced_count, 2) * skip_chance * (1 - skip_chance)))
                    + 1 / nullif(audit_rate, 0)
                then sum(skipped_count)
                else
                    sum(
                        case
                            when power(1 - audit_rate, unaudited_run_count) < 1e-4 then skipped_count else 0
                        end
                    )
            end as gap_count
        from judged_days
        group by {{ window }}, is_queue, audit_rate
    ),

    -- A document that names no customer or class may be anyone's.
    unplaced as (
        select classes.customer_id, classes.doc_class, sum(unplaced_count) as unplaced_count
        from {{ ref("int_goldline__class_targets") }} as classes
        inner join
            {{ ref("int_goldline__unplaced_documents") }} as unplaced
            on unplaced.customer_id in (classes.customer_id, 'default')
            and unplaced.doc_class in (classes.doc_class, 'unclassified')
        group by classes.customer_id, classes.doc_class
    )

select
    {{ window }},
    metric,
    is_build_date,
    window_start_date,
    threshold,
    min_documents,
    margin,
    case when coalesce(is_queue, audit_sample = 'queue') then 'queue' else 'own' end as sample_basis,
    {%- for name in ["produced_count", "issued_count", "audited_count"] %}
        coalesce({{ name }}, 0) as {{ name }},
    {%- endfor %}
    counted_through_date,
    -- The days of a whole window on which an audit can be expected to count.
    greatest(
        1,
        coalesce(
            window_days
            * produced_day_count
            / ({{ goldline.days_between("first_produced_date", "as_of_date") }} + 1)
            - waiting_day_count,
            window_days - 1
        )
    ) as usable_day_count,
    coalesce(overdue_count / answerable_count, 0) as overdue_share,
    coalesce(gap_count / answerable_count, 0) as gap_share,
    coalesce(unplaced_count / (unplaced_count + coalesce(produced_count, 0)), 0) as unplaced_share
from targets
left join sums using ({{ window }})
left join unplaced using (customer_id, doc_class)
cross join settings
