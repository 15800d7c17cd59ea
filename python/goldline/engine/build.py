"""One build of the compiled project, in memory. Models run when they are first asked for."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self

import pyarrow as pa

from goldline.engine.connection import connect
from goldline.engine.functions import register_functions
from goldline.engine.nodes import recall, run_node
from goldline.engine.project import Node, Project, compiled_project
from goldline.engine.schedule import Cursor, run_on_cursors
from goldline.engine.scratch import Scratch
from goldline.sql import fetch_rows, identifier, literal

BATCH_ROWS = 122_880


class Build:
    def __init__(
        self, settings: Mapping[str, object] | None = None, project: Project | None = None
    ) -> None:
        self.project = project or compiled_project()
        self.settings = dict(settings or {})
        self.scratch = Scratch()
        self.connection = connect(self.scratch.name)
        register_functions(self.connection)
        self.remembered: dict[str, str] = {}
        self._built: set[str] = set()
        self._landed: set[str] = set()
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
        self._has_started = False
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
        self.connection.execute(
            f"create view {declared.relation} as {self._with_all_columns(table, query)}"
        )
        self._landed.add(table)

    def _with_all_columns(self, table: str, query: str) -> str:
        declared, present = self.project.inputs[table], self.connection.sql(query).columns
        columns = ", ".join(
            identifier(name) if name in present else f"null::varchar as {identifier(name)}"
            for name in declared.columns + declared.derived_columns
        )
        return f"select {columns} from ({query})"

    def expose(self, name: str, rows: pa.Table) -> str:
        """A query for an Arrow table, which is read where it lies, a batch to each thread."""
        batches = pa.Table.from_batches(rows.to_batches(BATCH_ROWS), rows.schema)
        self.connection.from_arrow(batches).create_view(name)
        return f"from memory.main.{name}"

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

    def run(
        self, names: Iterable[str], on_built: Callable[[Cursor, Node], None] | None = None
    ) -> None:
        """`on_built` is called for each node before any that reads it starts."""
        if not self._has_started:
            self._start()

        def run(cursor: Cursor, name: str) -> None:
            node = self.project.nodes[name]
            run_node(cursor, self.project, node)
            self._built.add(name)
            if on_built:
                on_built(cursor, node)

        run_on_cursors(self.connection, {node.name: node.parents for node in self.plan(names)}, run)

    def _start(self) -> None:
        """Any model may read an input, or what an append-only model remembers, without a `ref`."""
        for table in self.project.inputs.keys() - self._landed:
            self.land(table, "select null::varchar as name, null::varchar as value where false")
        for node in self.project.append_only:
            recall(self.connection, node, self.remembered.get(node.name))
        self._has_started = True

    def with_tests(self, names: Iterable[str]) -> list[str]:
        """The names, then every test that would block a `dbt build` of them."""
        names = list(names)
        models = {node.name for node in self.plan(names)} | self._built
        return names + [
            node.name
            for node in self.project.nodes.values()
            if node.kind == "test" and models.issuperset(node.parents)
        ]

    def relation(self, name: str) -> str:
        """The SQL name of a mart or any other model, which is built first if need be."""
        node = self.project.marts.get(name) or self.project.nodes[name]
        self.run([node.name])
        return node.relation

    def rows(self, name: str, clauses: str = "", *parameters: object) -> list[dict[str, Any]]:
        query = f"select * from {self.relation(name)} {clauses}"
        return fetch_rows(self.connection, query, *parameters)
