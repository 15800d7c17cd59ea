"""Runs the limits as a Great Expectations suite. Nothing else imports that library."""

import os
import re
import shutil
from pathlib import Path
from typing import Any

from goldline.engine.scratch import Scratch
from goldline.errors import InputError
from goldline.validation.limits import Limit

# Data Docs link to styles, scripts and a tracked logo on other hosts. This keeps a browser from
# fetching them, and the few rules stand in for those styles.
OFFLINE = """<head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy"
content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"><style>
body { font-family: sans-serif; margin: 2rem; } td, th { padding: .2rem .6rem; text-align: left; }
.modal, img, nav, footer, button, .ge-actions, .ge-breadcrumbs { display: none; }</style>"""


def run_suite(limits: list[Limit], docs: Path) -> list[Limit]:
    """Write Data Docs to a folder, and give the limits that were broken."""
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    try:
        import great_expectations as gx
        import pandas as pd  # type: ignore[import-untyped]
    except ImportError:
        raise InputError(
            "`goldline validate` needs Great Expectations. Install Goldline with its extra: "
            "pip install '.[validate]'"
        ) from None

    # Data Docs treat a column's name as a template and as HTML, so only plain characters go in.
    columns = {
        re.sub(r"[^\w /:.-]", "_", f"{number} {limit.measure}"): limit
        for number, limit in enumerate(limits, 1)
    }
    with Scratch() as folder:
        context: Any = gx.get_context(mode="file", project_root_dir=folder)
        context.variables.progress_bars = {"globally": False}
        expectations = [
            gx.expectations.ExpectColumnValuesToBeBetween(
                column=column, min_value=round(limit.least, 9), max_value=round(limit.most, 9)
            )
            for column, limit in columns.items()
        ]
        suite = context.suites.add(gx.ExpectationSuite("batch", expectations=expectations))
        asset = context.data_sources.add_pandas("goldline").add_dataframe_asset("measures")
        batch = asset.add_batch_definition_whole_dataframe("batch")
        validation = context.validation_definitions.add(
            gx.ValidationDefinition(name="batch", data=batch, suite=suite)
        )
        measures = pd.DataFrame(
            {name: [round(limit.observed, 9)] for name, limit in columns.items()}
        )
        result = validation.run(batch_parameters={"dataframe": measures})
        context.build_data_docs()
        shutil.rmtree(docs, ignore_errors=True)
        shutil.copytree(Path(folder) / "gx/uncommitted/data_docs/local_site", docs)
    for page in docs.rglob("*.html"):
        page.write_text(page.read_text("utf-8").replace("<head>", OFFLINE, 1), "utf-8")
    broken = {one.expectation_config.kwargs["column"] for one in result.results if not one.success}
    return [limit for column, limit in columns.items() if column in broken]
