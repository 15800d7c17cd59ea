"""`goldline validate`: does this batch look like the ones before it?"""

from argparse import Namespace

from goldline.cli.session import read_folder, reader, start_build
from goldline.cli.terminal import print_table, say
from goldline.errors import InputError
from goldline.storage.loads import Loads
from goldline.storage.warehouse import FILE_NAME, Warehouse
from goldline.validation.limits import limits
from goldline.validation.profile import profile, profiled_rows
from goldline.validation.suite import run_suites

RECENT_BATCHES = 5
CONTRACT = ["field_specs", "taxonomy", "settings"]


def validate(options: Namespace) -> int:
    with start_build(options) as build:
        warehouse = Warehouse(build, options.out) if (options.out / FILE_NAME).exists() else None
        batch = read_folder(build, options, "extractions", files=reader(build, options, warehouse))
        loads = Loads(warehouse) if warehouse else None
        load_ids = loads.recent("extractions", RECENT_BATCHES) if loads else []
        landed = {
            table: f"from warehouse.landed.{table}"
            for table in [*CONTRACT, "documents"]
            if loads and loads.history()
        }
        # Earlier batches are read under the same contract as this one.
        contract = {table: query for table, query in (landed | batch).items() if table in CONTRACT}
        say(f"Comparing with the specs and {len(load_ids)} recent batches")
        recent = []
        for load_id in load_ids:
            earlier = landed | contract | {"extractions": Loads.delivered("extractions", load_id)}
            recent.append(profile(build, earlier, Loads.delivered("documents", load_id)))
        checks = limits(profile(build, landed | batch, batch.get("documents")), recent)
        rows = profiled_rows(build)

    docs = options.out / "data_docs"
    broken = run_suites(checks, rows, docs)
    if broken:
        print_table(
            "Out of range",
            ["measure", "#this batch", "#least", "#most"],
            (
                [
                    limit.title,
                    *("" if n is None else f"{n:.4g}" for n in (observed, limit.least, limit.most)),
                ]
                for limit, observed in broken.items()
            ),
        )
    print(
        f"{len(checks) - len(broken)} of {len(checks)} checks passed. Data Docs: {docs}/index.html"
    )
    return InputError.exit_code if broken else 0
