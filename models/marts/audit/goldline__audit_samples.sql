-- A document is issued when its ticket is under its day's threshold times its size, which is therefore its
-- chance.
-- depends_on: {{ ref("int_goldline__data_checks") }}
-- depends_on: {{ ref("int_goldline__target_checks") }}
{%- set class = "customer_id, doc_class" %}
{%- set day = class ~ ", sample_date" %}
{#- It depends on the seed and the id alone: not on confidence, labels or row order. #}
{%- set digest = "md5(draw_seed || ':audit:' || document_id)" %}
{%- set ticket = goldline.hexadecimal_number("left(" ~ digest ~ ", 13)") ~ " / power(16, 13)" %}
with
    settings as (select * from {{ ref("stg_goldline__settings") }}),

    issued as (
        select
            {{ day }},
            document_id,
            coalesce(least_chance, chance) as chance,
            coalesce(seed, audit_seed) as draw_seed
        from ({{ goldline.remembered_rows() }}) as remembered
        cross join settings
    ),

    -- Format 1 kept no chance. The highest ticket that it issued shows where the threshold was.
    drawn_days as (
        select
            {{ day }},
            count(*) as issued_count,
            min(draw_seed) as draw_seed,
            coalesce(min(chance), max({{ ticket }})) as threshold
        from issued
        group by {{ day }}
    ),

    first_draws as (select {{ class }}, min(sample_date) as first_date from drawn_days group by {{ class }}),

    completed as (
        select distinct {{ class }}, processed_date as sample_date, document_id, unread_documents
        from {{ ref("stg_goldline__documents") }} as documents
        cross join settings
        left join first_draws using ({{ class }})
        where
            document_id is not null
            and processed_date < as_of_date
            and processed_date >= least(as_of_date - audit_lookback_days, first_date)
    ),

    days as (
        select
            {{ day }},
            produced_count,
            audit_documents_per_day as budget,
            coalesce(draw_seed, audit_seed) as draw_seed,
            threshold,
            coalesce(issued_count, 0) as issued_count,
            sample_date >= as_of_date - audit_lookback_days or threshold is null as is_budgeted
        from
            (
                select {{ day }}, {{ goldline.with_unread("count(*)") }} as produced_count
                from completed
                group by {{ day }}
            ) as volumes
        cross join settings
        left join drawn_days using ({{ day }})
        where threshold is not null or sample_date >= as_of_date - greatest(audit_lookback_days, history_days)
    ),

    -- A rush cannot be foreseen, so the period may borrow half its budget again.
    periods as (
        select
            {{ class }},
            avg(produced_count) as usual_count,
            greatest(0, 1.5 * sum(budget) - sum(issued_count)) as unspent_count
        from days
        where is_budgeted
        group by {{ class }}
    ),

    -- Three quarters of the budget follow the volume. No day takes over a third of what is left.
    allotments as (
        select
            {{ day }},
            draw_seed,
            threshold,
            least(
                round(budget * (1 + 3 * coalesce(produced_count / usual_count, 1)) / 4),
                budget + floor(coalesce(unspent_count, 0) / 3)
            ) as allotted_count
        from days
        left join periods using ({{ class }})
        where budget > 0
    ),

    -- A size follows the spread of the errors that are expected. Only a day's first draw leans: a document
    -- that lands later has the least chance of its day, which all that were passed over have failed.
    sized as (
        select
            {{ day }},
            completed.document_id,
            draw_seed,
            threshold,
            allotted_count,
            risk,
            risk_gap,
            {%- set share = "least(0.5, greatest(0, usual_share + slope * risk_gap))" %}
            case
                when slope is null or risk_gap is null
                then 1
                else
                    round(
                        least(
                            3,
                            greatest(
                                0.5, sqrt({{ share }} * (1 - {{ share }}) / (usual_share * (1 - usual_share)))
                            )
                        ),
                        3
                    )
            end as size
        from completed
        inner join allotments using ({{ day }})
        anti join issued using (document_id)
        left join {{ ref("int_goldline__leans") }} as leans using ({{ class }})
        left join
            {{ ref("int_goldline__document_risks") }} as risks
            on threshold is null
            and completed.document_id = risks.document_id
    ),

    -- On a day that was drawn before, only documents that landed since are under the threshold.
    candidates as (
        select
            *,
            row_number() over (partition by {{ day }} order by ticket, document_id)
            <= greatest(allotted_count, 1) as is_drawn,
            min(size) over (partition by {{ day }}) as least_size
        from (select *, {{ ticket }} / size as ticket from sized) as tickets
        -- The margin is for rounding: the first that was passed over lies on the threshold.
        where threshold is null or ticket < threshold * (1 - 1e-12)
    ),

    -- Where there are too many, the first that is passed over sets a lower threshold.
    lowered as (
        select {{ day }}, min(ticket) as passed_over from candidates where not is_drawn group by {{ day }}
    )

select
    {{ day }},
    document_id,
    -- The last three digits had no say in the draw.
    {{ goldline.hexadecimal_number("right(" ~ digest ~ ", 3)") }}
    < audit_double_share * 4096 as needs_second_annotator,
    as_of_date as issued_date,
    2 as format_version,
    least(1e0, coalesce(passed_over, threshold) * size) as chance,
    draw_seed as seed,
    least(1e0, coalesce(passed_over, threshold) * least_size) as least_chance,
    risk,
    risk_gap
from candidates
left join lowered using ({{ day }})
cross join settings
where is_drawn
