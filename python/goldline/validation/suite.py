"""Runs the limits as Great Expectations suites. Nothing else imports that library."""

import html
import json
import math
import os
import shutil
from pathlib import Path
from typing import Any

import pyarrow as pa

from goldline.engine.scratch import Scratch
from goldline.errors import InputError
from goldline.validation.frames import column_name, frame, suite_name
from goldline.validation.limits import Limit
from goldline.validation.profile import READABLE

# Data Docs link to styles, scripts and a tracked logo on other hosts. This keeps a browser from
# fetching them, and the few rules stand in for those styles.
OFFLINE = """<head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy"
content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"><style>
body { font-family: sans-serif; margin: 2rem; } td, th { padding: .2rem .6rem; text-align: left; }
.modal, img, nav, footer, button, .ge-actions, .ge-breadcrumbs { display: none; }</style>"""


def run_suites(limits: list[Limit], rows: pa.Table, docs: Path) -> dict[Limit, float]:
    """Write Data Docs and the suites to a folder. Gives each broken limit's observed value."""
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    try:
        import great_expectations as gx
    except ImportError:
        raise InputError(
            "`goldline validate` needs Great Expectations. Install Goldline with its extra: "
            "pip install '.[validate]'"
        ) from None

    suites: dict[str, list[Limit]] = {}
    for limit in limits:
        suites.setdefault(suite_name(limit), []).append(limit)
    values, broken = rows.to_pandas(), dict[Limit, float]()
    with Scratch() as folder:
        context: Any = gx.get_context(mode="file", project_root_dir=folder)
        context.variables.progress_bars = {"globally": False}
        source = context.data_sources.add_pandas("goldline")
        kept = Path(folder) / "suites"
        kept.mkdir()
        for name, checks in suites.items():
            expectations = [_expectation(gx.expectations, limit) for limit in checks]
            suite = context.suites.add(gx.ExpectationSuite(name, expectations=expectations))
            table = frame(values, checks)
            table.to_parquet(kept / f"{name}.parquet")
            (kept / f"{name}.json").write_text(json.dumps(suite.to_json_dict(), indent=2), "utf-8")
            # Data Docs print an unexpected value as HTML.
            for column in (column_name(one) for one in checks if one.statistic == "readable"):
                table[column] = table[column].map(html.escape, na_action="ignore")
            batch = source.add_dataframe_asset(name).add_batch_definition_whole_dataframe(name)
            validation = context.validation_definitions.add(
                gx.ValidationDefinition(name=name, data=batch, suite=suite)
            )
            broken |= _broken(validation.run(batch_parameters={"dataframe": table}), checks)
        context.build_data_docs()
        shutil.rmtree(docs, ignore_errors=True)
        shutil.copytree(Path(folder) / "gx/uncommitted/data_docs/local_site", docs)
        shutil.copytree(kept, docs / "suites")
    for page in docs.rglob("*.html"):
        page.write_text(page.read_text("utf-8").replace("<head>", OFFLINE, 1), "utf-8")
    return {limit: broken[limit] for limit in limits if limit in broken}


def _expectation(kinds: Any, limit: Limit) -> Any:
    subject = {"column": column_name(limit), "notes": limit.measure}
    least, most = round(limit.least, 9), limit.most and round(limit.most, 9)
    if limit.statistic == "readable":
        return kinds.ExpectColumnValuesToBeInSet(**subject, value_set=[READABLE], mostly=least)
    kind = {
        "distinct": kinds.ExpectColumnUniqueValueCountToBeBetween,
        "sum": kinds.ExpectColumnSumToBeBetween,
        "mean": kinds.ExpectColumnMeanToBeBetween,
        "spread": kinds.ExpectColumnStdevToBeBetween,
    }[limit.statistic]
    if limit.statistic == "distinct":
        least, most = math.ceil(least), most and math.floor(most)
    return kind(**subject, min_value=least, max_value=most)


def _broken(validation: Any, limits: list[Limit]) -> dict[Limit, float]:
    checked = {(column_name(limit), limit.measure): limit for limit in limits}
    broken = {}
    for outcome in validation.results:
        if not outcome.success:
            expectation, found = outcome.expectation_config, outcome.result
            limit = checked[expectation.kwargs["column"], expectation.notes]
            is_share = limit.statistic == "readable"
            broken[limit] = (
                1 - found["unexpected_percent"] / 100 if is_share else found["observed_value"]
            )
    return broken
