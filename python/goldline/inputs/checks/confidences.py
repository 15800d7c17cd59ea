"""Confidences that run to 100, in one file or one run."""

import shlex

from goldline.errors import InputError
from goldline.inputs.parts import Grid
from goldline.inputs.reading import Reading
from goldline.sql import literal

SAMPLED_ROWS = 100_000
# One with a percent sign says its own scale, and is no number here.
NUMBER = "try_cast(replace(confidence::varchar, ',', '.') as double)"


def scaled(grid: Grid, query: str, reading: Reading) -> str:
    columns, scales = reading.connection.sql(query).columns, reading.scales
    if "confidence" not in columns or grid.source.table.name != "extractions":
        return query
    has_runs = "run_id" in columns
    run_id = f"coalesce(nullif(trim({'run_id' if has_runs else 'null'}), ''), 'production')"
    rows = query if scales.values else f"from ({query}) limit {SAMPLED_ROWS}"
    runs = reading.connection.sql(f"""
        select run_id, max(number), count(*) filter (number > 1) * 2 > count(*)
        from (select {run_id} as run_id, {NUMBER} as number from ({rows}))
        where number is not null group by run_id order by run_id""")
    divisors = {}
    for run, highest, is_mostly_above_one in runs.fetchall():
        scale = scales.named([run, *grid.source.names]) or scales.default
        subject = f"{grid.place}: the confidences of the run {run}"
        option = f"--confidence-scale {shlex.quote(run if has_runs else _file_name(grid))}"
        # One odd confidence is an input issue. Most of a run's being above 1 is another scale.
        if not scale and is_mostly_above_one and highest >= 2:
            raise InputError(
                f"{subject} go up to {highest:g}, and must be from 0 to 1. If they are from 0 to "
                f"100, pass {option}=100."
            )
        if scale and scale > 1 and 0 < highest <= 1:
            raise InputError(
                f"{subject} are from 0 to 1 already. Name the file or run that is from 0 to "
                f"{scale:g}, as in --confidence-scale NAME={scale:g}, or add {option}=1."
            )
        if scale not in (None, 1):
            divisors[run] = scale
    if not divisors:
        return query
    divisor = " ".join(f"when {literal(run)} then {scale}" for run, scale in divisors.items())
    divided = f"round({NUMBER} / case {run_id} {divisor} end, 15)::varchar"
    confidence = f"coalesce({divided}, confidence::varchar) as confidence"
    return f"select * replace ({confidence}) from ({query})"


def _file_name(grid: Grid) -> str:
    names = grid.source.names
    if len(names) == 1:
        return names[0]
    # A grid that is made of a folder's files is named by the folder.
    return names[1] if grid.source.place.endswith(names[2]) else names[3]
