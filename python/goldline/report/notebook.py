"""A scoring at a glance, for a notebook's cell."""

from goldline.report.render import Query, render

MOST_FIELDS = 10
RUNS = "from run_summary order by label_basis, accuracy desc, run_id"
FIELDS = f"""
    select * from (
        select *, wrong_count + missed_count + spurious_count as error_count,
            error_count / sum(error_count) over (partition by run_id, label_basis) as error_share
        from run_field_metrics qualify label_basis = min(label_basis) over ())
    where error_count > 0
    order by rank() over (partition by run_id order by error_count desc, field_name), run_id
    limit {MOST_FIELDS}"""


def notebook_summary(query: Query) -> str:
    return render("notebook.html", runs=query(RUNS), fields=query(FIELDS))
