"""One build of the compiled project, in memory. Models run when they are first asked for."""

import os
import re
import tempfile
import threading
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Self

import duckdb

from goldline.engine.project import ROOT, Node, compiled_project
from goldline.errors import GoldlineError, InputError
from goldline.sql import fetch_rows, file_literal, identifier, literal

# The columns of the models that can be skipped, learnt from the first time each one runs.
_COLUMNS: dict[str, str] = {}
_PARSING = threading.Lock()
_STOP_MESSAGE = re.compile(r"Goldline cannot use its input:\n(.*)\nThe build stopped", re.DOTALL)


class Build:
    def __init__(self, settings: Mapping[str, object] | None = None) -> None:
        self.project = compiled_project()
        self.settings = dict(settings or {})
        self.scratch = tempfile.TemporaryDirectory(prefix="goldline-")
        self.connection = connect(self.scratch.name)
        self.remembered: dict[str, str] = {}
        self._built: set[str] = set()
        self._landed: set[str] = set()
        self._streamed: set[str] = set()
        self.reset()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.connection.close()
        self.scratch.cleanup()

    def reset(self) -> None:
        """Forget the inputs and all that was built from them."""
        self._built.clear()
        self._landed.clear()
        self._streamed.clear()
        for schema in ("landed", "main_goldline", "main_goldline_internal", "appended"):
            self.connection.execute(
                f"drop schema if exists {schema} cascade; create schema {schema}"
            )

    def land(self, table: str, query: str) -> None:
        """Make a query the input table of that name. Columns that it lacks are NULL."""
        declared = self.project.inputs[table]
        if table == "settings" and self.settings:
            chosen = [f"({literal(name)}, {literal(text)})" for name, text in self.settings.items()]
            query = f"""
                with chosen(name, value) as (values {", ".join(chosen)})
                select name::varchar as name, value::varchar as value from ({query}) as landed
                anti join chosen on lower(trim(landed.name::varchar)) = chosen.name
                union all from chosen"""
        present = self.connection.sql(query).columns
        columns = ", ".join(
            identifier(name) if name in present else f"null::varchar as {identifier(name)}"
            for name in declared.columns
        )
        self.connection.execute(
            f"create view {declared.relation} as select {columns} from ({query})"
        )
        self._landed.add(table)

    def land_all(self, queries: Mapping[str, str]) -> None:
        for table, query in queries.items():
            self.land(table, query)

    def has_run(self, name: str) -> bool:
        return name in self._built

    def plan(self, names: Iterable[str]) -> list[Node]:
        """The named nodes and all that they need, in order, less what is built."""
        ordered: dict[str, Node] = {}

        def visit(name: str) -> None:
            if name not in ordered and name not in self._built:
                for parent in self.project.nodes[name].parents:
                    visit(parent)
                ordered[name] = self.project.nodes[name]

        for name in names:
            visit(name)
        return list(ordered.values())

    def run(self, names: Iterable[str], on_start: Callable[[Node], None] | None = None) -> None:
        for table in self.project.inputs.keys() - self._landed:
            self.land(table, "select null::varchar as name, null::varchar as value where false")
        plan = self.plan(names)
        for node in plan:
            if on_start:
                on_start(node)
            try:
                self._store_streamed(node)
                readers = [other.name for other in plan if node.name in other.parents]
                if readers == [node.meta.get("streams_into")]:
                    self._streamed.add(node.name)
                self._run(node)
            except duckdb.Error as error:
                if stop := _STOP_MESSAGE.search(str(error)):
                    raise InputError(f"Goldline cannot use its input:\n{stop[1]}") from None
                raise GoldlineError(f"{node.name} failed: {error}") from error
            self._built.add(node.name)

    def with_tests(self, names: Iterable[str]) -> list[str]:
        """The names, then every test that would block a `dbt build` of them."""
        names = list(names)
        models = {node.name for node in self.plan(names)} | self._built
        return names + [
            node.name
            for node in self.project.nodes.values()
            if node.kind == "test" and not node.is_warning and models.issuperset(node.parents)
        ]

    def relation(self, name: str) -> str:
        """The SQL name of a mart or any other model, which is built first if need be."""
        node = self.project.marts.get(name) or self.project.nodes[name]
        self.run([node.name])
        return node.relation

    def rows(self, name: str, clauses: str = "", *parameters: object) -> list[dict[str, Any]]:
        query = f"select * from {self.relation(name)} {clauses}"
        return fetch_rows(self.connection, query, *parameters)

    def _store_streamed(self, reader: Node) -> None:
        """A model that went straight into its first reader is computed again, to keep, for a second."""
        for name in self._streamed.intersection(reader.parents):
            parent = self.project.nodes[name]
            if parent.meta["streams_into"] != reader.name:
                self._execute(f"drop view if exists {parent.relation}")
                self._create(parent, parent.relation)
                self._streamed.remove(name)

    def _run(self, node: Node) -> None:
        if node.kind == "test":
            if failing := fetch_rows(self.connection, f"select * from ({node.code}\n) limit 3"):
                raise GoldlineError(f"The test {node.name} failed, as for {failing}.")
        elif node.kind == "view" or node.meta.get("is_view_in_process") or node.name in self._streamed:
            self._execute(f"create view {node.relation} as {node.code}")
        elif node.kind == "incremental":
            self._execute(f"create table {node.relation} ({column_definitions(node)})")
            if node.name in self.remembered:
                self._execute(
                    f"insert into {node.relation} by name from {self.remembered[node.name]}"
                )
            self._create(node, new_rows(node))
            self._execute(f"insert into {node.relation} by name from {new_rows(node)}")
        else:
            self._create(node, node.relation)

    def _create(self, node: Node, table: str) -> None:
        parents = node.meta.get("empty_without")
        if parents and node.name in _COLUMNS and all(map(self._is_empty, parents)):
            self._execute(f"create table {table} ({_COLUMNS[node.name]})")
            return
        query = node.code
        if node.kind == "seed":
            query = f"""from read_csv({file_literal(ROOT / node.code)}, header = true,
                auto_detect = false, buffer_size = 262144, columns = {node.column_types})"""
        elif node.kind == "python":
            namespace: dict[str, Any] = {}
            exec(node.code, namespace)
            context = namespace["dbtObj"](lambda name: self.connection.sql(f"from {name}"))
            self.connection.register("result", namespace["model"](context, self.connection))
            query = "from result; drop view result"
        self._execute(f"create table {table} as {query}")
        if parents and node.name not in _COLUMNS:
            columns = self.connection.execute(f"describe {table}").fetchall()
            _COLUMNS[node.name] = ", ".join(f"{identifier(c[0])} {c[1]}" for c in columns)

    def _is_empty(self, name: str) -> bool:
        self._execute(f"select 1 from {self.project.nodes[name].relation} limit 1")
        return not self.connection.fetchall()

    def _execute(self, sql: str) -> None:
        for statement in _parsed(sql):
            self.connection.execute(statement)


@lru_cache(maxsize=512)
def _parsed(sql: str) -> list[duckdb.Statement]:
    """Parsing the models takes longer than running them on a small input."""
    with _PARSING:
        return duckdb.extract_statements(sql)


def connect(spill_folder: str) -> duckdb.DuckDBPyConnection:
    config: dict[str, Any] = {
        "autoinstall_known_extensions": False,
        "preserve_insertion_order": False,
        "temp_directory": spill_folder,
    }
    if limit := os.environ.get("GOLDLINE_MEMORY_LIMIT"):
        config["memory_limit"] = limit
    connection = duckdb.connect(config=config)
    connection.execute("set enable_progress_bar = false")
    return connection


def column_definitions(node: Node) -> str:
    return ", ".join(f"{identifier(name)} {kind}" for name, kind in node.column_types.items())


def new_rows(node: Node) -> str:
    """The table of what this build adds to an append-only model."""
    return f"memory.appended.{node.alias}"
