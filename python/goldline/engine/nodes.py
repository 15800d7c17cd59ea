"""How each kind of node runs on DuckDB.

Two hints in a model's `meta` save work here. Neither may change a result, and dbt ignores them.

empty_without: a list of upstream models or inputs, each with an optional `where` clause. If none
    has a row, the model has none, and is not run. On a small input, planning a query takes longer
    than running it.
null_without: for a table, upstream `sources` and the optional `columns` that it passes on from
    them, perhaps under a prefix. One that no source fills is neither computed nor stored.
"""

import re
import threading
from collections.abc import Container
from functools import lru_cache
from typing import Any

import duckdb

from goldline.engine.project import ROOT, Node, Project
from goldline.engine.schedule import Cursor
from goldline.errors import GoldlineError, InputError
from goldline.sql import fetch_rows, file_literal, identifier

_PARSING = threading.Lock()
# Python models import SciPy and pandas, whose circular imports are unsafe on two threads at once.
_IMPORTING = threading.Lock()
_STOP_MESSAGE = re.compile(r"Goldline cannot use its input:\n(.*)\nThe build stopped", re.DOTALL)


def recall(cursor: Cursor, node: Node, remembered: str | None) -> None:
    """Start an append-only model's table, from the table of what earlier builds gave it."""
    columns = ", ".join(f"{identifier(name)} {kind}" for name, kind in node.column_types.items())
    _execute(cursor, f"create table {node.relation} ({columns})")
    if remembered:
        _execute(cursor, f"insert into {node.relation} by name from {remembered}")


def run_node(cursor: Cursor, project: Project, node: Node) -> None:
    target = new_rows(node) if node.kind == "incremental" else node.relation
    try:
        if node.kind == "test":
            if failing := fetch_rows(cursor, f"select * from ({node.code}\n) limit 3"):
                raise GoldlineError(f"The test {node.name} failed, as for {failing}.")
        elif is_idle(cursor, project, node):
            columns = _columns(node, unfilled=node.column_types)
            _execute(cursor, f"create view {target} as select {columns} where false")
        elif node.kind == "view":
            _execute(cursor, f"create view {target} as {node.code}")
        elif unfilled := unfilled_columns(cursor, project, node):
            _create_without(cursor, node, target, unfilled)
        else:
            _create(cursor, node, target)
        if node.kind == "incremental":
            _execute(cursor, f"insert into {node.relation} by name from {target}")
    except duckdb.Error as error:
        if stop := _STOP_MESSAGE.search(str(error)):
            raise InputError(f"Goldline cannot use its input:\n{stop[1]}") from None
        raise GoldlineError(f"{node.name} failed: {error}") from error


def read_from(cursor: Cursor, node: Node, copy: str) -> None:
    """If the model is a view, let its readers have this copy of its rows instead."""
    if node.kind == "view":
        cursor.execute(f"create or replace view {node.relation} as from {copy}")


def new_rows(node: Node) -> str:
    """The table of what this build adds to an append-only model."""
    return f"memory.appended.{node.alias}"


def _create(cursor: Cursor, node: Node, table: str) -> None:
    query = node.code
    if node.kind == "seed":
        query = f"""from read_csv({file_literal(ROOT / node.code)}, header = true,
            auto_detect = false, buffer_size = 262144, columns = {node.column_types})"""
    elif node.kind == "python":
        namespace: dict[str, Any] = {}
        exec(node.code, namespace)
        context = namespace["dbtObj"](lambda name: cursor.sql(f"from {name}"))
        with _IMPORTING:
            cursor.register("result", namespace["model"](context, cursor))
        query = "from result"
    _execute(cursor, f"create table {table} as {query}")


def _create_without(cursor: Cursor, node: Node, view: str, unfilled: list[str]) -> None:
    table = f"main_goldline_internal.{node.name}_filled"
    filled = f"select * exclude ({', '.join(unfilled)}) from ({node.code}\n)"
    _execute(cursor, f"create table {table} as {filled}")
    _execute(cursor, f"create view {view} as select {_columns(node, unfilled)} from {table}")


def _columns(node: Node, unfilled: Container[str]) -> str:
    return ", ".join(
        f"null::{kind} as {identifier(name)}" if name in unfilled else identifier(name)
        for name, kind in node.column_types.items()
    )


def is_idle(cursor: Cursor, project: Project, node: Node) -> bool:
    if not node.column_types or "empty_without" not in node.meta:
        return False
    sources = (source.partition(" ") for source in node.meta["empty_without"])
    return not any(_has_rows(cursor, project, name, clause) for name, _, clause in sources)


def unfilled_columns(cursor: Cursor, project: Project, node: Node) -> list[str]:
    if not node.column_types or not (hint := node.meta.get("null_without")):
        return []
    sources = {
        name: project.inputs[name].columns
        if name in project.inputs
        else project.nodes[name].column_types
        for name in hint["sources"]
    }
    unfilled = tuple(
        column
        for column in hint["columns"]
        if not any(
            _has_rows(cursor, project, name, f"where {column} is not null")
            for name, columns in sources.items()
            if column in columns
        )
    )
    return [column for column in node.column_types if column.endswith(unfilled)]


def _has_rows(cursor: Cursor, project: Project, name: str, clause: str) -> bool:
    source = project.nodes.get(name) or project.inputs[name]
    _execute(cursor, f"select 1 from {source.relation} {clause} limit 1")
    return bool(cursor.fetchall())


def _execute(cursor: Cursor, sql: str) -> None:
    for statement in _parsed(sql):
        cursor.execute(statement)


@lru_cache(maxsize=512)
def _parsed(sql: str) -> list[duckdb.Statement]:
    """Parsing the models takes longer than running them on a small input."""
    with _PARSING:
        return duckdb.extract_statements(sql)
