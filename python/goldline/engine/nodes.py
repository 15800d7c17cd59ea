"""How each kind of node runs on DuckDB. shortcuts.yml explains the hints that are read here."""

import re
import threading
from dataclasses import replace
from functools import lru_cache
from typing import Any

import duckdb

from goldline.engine.project import ROOT, Node, Project
from goldline.errors import GoldlineError, InputError
from goldline.sql import fetch_rows, file_literal, identifier

Cursor = duckdb.DuckDBPyConnection

_PARSING = threading.Lock()
# Python models import SciPy and pandas, whose circular imports are unsafe on two threads at once.
_IMPORTING = threading.Lock()
_STOP_MESSAGE = re.compile(r"Goldline cannot use its input:\n(.*)\nThe build stopped", re.DOTALL)


def streamed(plan: list[Node]) -> list[Node]:
    """The plan, with each model that may stream written into its reader if it has no other."""
    nodes = {node.name: node for node in plan}
    for node in plan:
        reader = nodes.get(node.meta.get("streams_into", ""))
        if reader and [other for other in plan if node.name in other.parents] == [reader]:
            code = reader.code.replace(node.relation, f"({node.code}\n)")
            nodes[reader.name] = replace(reader, code=code, parents=reader.parents + node.parents)
            del nodes[node.name]
    return list(nodes.values())


def run_node(cursor: Cursor, project: Project, node: Node, remembered: str | None) -> None:
    """`remembered` is the table of what earlier builds gave an append-only model."""
    try:
        if node.kind == "test":
            if failing := fetch_rows(cursor, f"select * from ({node.code}\n) limit 3"):
                raise GoldlineError(f"The test {node.name} failed, as for {failing}.")
        elif node.kind == "incremental":
            _execute(cursor, f"create table {node.relation} ({column_definitions(node)})")
            if remembered:
                _execute(cursor, f"insert into {node.relation} by name from {remembered}")
            _create(cursor, node, new_rows(node), _is_idle(cursor, project, node))
            _execute(cursor, f"insert into {node.relation} by name from {new_rows(node)}")
        else:
            is_idle = _is_idle(cursor, project, node)
            is_view = node.kind == "view" or node.meta.get("is_view_in_process")
            if is_view and not is_idle:
                _execute(cursor, f"create view {node.relation} as {node.code}")
            elif not is_idle and (unfilled := _unfilled_columns(cursor, project, node)):
                _create_without(cursor, node, unfilled)
            else:
                _create(cursor, node, node.relation, is_idle)
    except duckdb.Error as error:
        if stop := _STOP_MESSAGE.search(str(error)):
            raise InputError(f"Goldline cannot use its input:\n{stop[1]}") from None
        raise GoldlineError(f"{node.name} failed: {error}") from error


def column_definitions(node: Node) -> str:
    return ", ".join(f"{identifier(name)} {kind}" for name, kind in node.column_types.items())


def new_rows(node: Node) -> str:
    """The table of what this build adds to an append-only model."""
    return f"memory.appended.{node.alias}"


def _create(cursor: Cursor, node: Node, table: str, is_idle: bool) -> None:
    if is_idle:
        _execute(cursor, f"create table {table} ({column_definitions(node)})")
        return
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


def _create_without(cursor: Cursor, node: Node, unfilled: list[str]) -> None:
    table = f"main_goldline_internal.{node.name}_filled"
    filled = ", ".join(name for name in node.column_types if name not in unfilled)
    columns = ", ".join(
        f"null::{kind} as {name}" if name in unfilled else name
        for name, kind in node.column_types.items()
    )
    _execute(cursor, f"create table {table} as select {filled} from ({node.code}\n)")
    _execute(cursor, f"create view {node.relation} as select {columns} from {table}")


def _is_idle(cursor: Cursor, project: Project, node: Node) -> bool:
    if not node.column_types or "empty_without" not in node.meta:
        return False
    sources = (source.partition(" ") for source in node.meta["empty_without"])
    return not any(_has_rows(cursor, project, name, clause) for name, _, clause in sources)


def _unfilled_columns(cursor: Cursor, project: Project, node: Node) -> list[str]:
    sources = node.meta.get("null_without", {}) if node.column_types else {}
    return [
        column
        for column, source in sources.items()
        for name, origin in [source.split(".")]
        if not _has_rows(cursor, project, name, f"where {origin} is not null")
    ]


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
