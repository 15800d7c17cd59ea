"""Reads the input tables as they all stood at one moment."""

from collections.abc import Callable, Mapping

import pyarrow as pa

from goldline.database.address import Address
from goldline.database.needed import needed_extractions
from goldline.database.postgresql import Table, connected
from goldline.engine.build import Build
from goldline.errors import InputError
from goldline.inputs.headers import by_folded, folded


def read_snapshot(
    address: Address, build: Build, note: Callable[[str], None], stored: Mapping[str, str]
) -> dict[str, pa.Table]:
    """For a load, `stored` has queries for the extractions and labels that the warehouse has."""
    with connected(address) as session:
        session.start_snapshot()
        tables = _input_tables(session.tables(), build, address)
        extractions = tables.pop("extractions", None)
        rows = {name: session.rows(table) for name, table in tables.items()}
        if extractions:
            rows["extractions"] = needed_extractions(
                session, extractions, rows, build, note, stored
            )
    return rows


def _input_tables(tables: dict[str, Table], build: Build, address: Address) -> dict[str, Table]:
    names, found = by_folded(build.project.inputs), dict[str, Table]()
    for given, table in tables.items():
        # The mart frozen_eval_sets has the name of an input.
        if (name := names.get(folded(given))) and not table.is_published:
            if name in found:
                raise InputError(
                    f"{address} has both {found[name].relation} and {table.relation}. Keep one."
                )
            found[name] = table
    return found
