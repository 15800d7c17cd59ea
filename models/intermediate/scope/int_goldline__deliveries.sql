-- What each run returned for each document: the revision that counts if it has several, and how many
-- rows and single-valued fields. field_count may be too low, which only costs a closer look.
-- depends_on: {{ ref("int_goldline__length_checks") }}
with
    extractions as (
        select *, order_sign * coalesce(given_revision, 0) as revision_order
        from {{ ref("int_goldline__extraction_rows") }}
    )

select
    run_key as trial_key,
    document_key,
    abs(nullif(min(revision_order), max(revision_order))) as judged_revision,
    count(case when not is_list then 1 end) as row_count,
    case
        when min(revision_order) = max(revision_order)
        then coalesce({{ goldline.least_field_count("case when not is_list then field_key end") }}, 0)
        else 0
    end as field_count
from extractions
group by run_key, document_key
