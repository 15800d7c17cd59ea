"""Adding, listing and withdrawing batches. `layout` explains how they are kept."""

from collections.abc import Collection
from typing import Any

from goldline.errors import InputError
from goldline.inputs.reading import Assumption
from goldline.sql import fetch_rows, identifier, literal
from goldline.storage import documents, layout, repeats
from goldline.storage.current import name_fields, refresh, refresh_all
from goldline.storage.layout import BY_DOCUMENT, IN_HAND, REVISED, REVISION, STORE, UNITS
from goldline.storage.tables import Connection, transaction
from goldline.storage.warehouse import Warehouse


class Loads:
    def __init__(self, warehouse: Warehouse) -> None:
        self.warehouse, self.connection = warehouse, warehouse.connection
        self.project = warehouse.build.project

    def history(self) -> list[dict[str, Any]]:
        if not layout.has_loads(self.connection):
            return []
        return fetch_rows(self.connection, f"from {STORE}.loads order by load_id")

    def recent(self, table: str, count: int) -> list[int]:
        """The latest loads that stand and that brought rows for the table."""
        if not self.history():
            return []
        rows = self.connection.execute(
            f"select distinct load_id {layout.standing(table)} order by 1 desc limit {count}"
        )
        return [load_id for (load_id,) in rows.fetchall()]

    @staticmethod
    def delivered(table: str, load_id: int) -> str:
        """A build's query for the rows that one load brought."""
        return f"""from warehouse.{STORE}.{table} semi join (from warehouse.{STORE}.deliveries
            where table_name = '{table}' and load_id = {load_id}) using (version_key)"""

    def add(
        self,
        origin: str,
        tables: list[str],
        assumptions: Collection[Assumption] = (),
        is_snapshot: bool = False,
    ) -> tuple[int, bool]:
        """Store the build's input tables. Gives the load's id, and whether it is a new one."""
        standing = [load for load in self.history() if not load["withdrawn_at"]]
        untyped = [load["load_id"] for load in standing if not load.get("has_value_types")]
        if untyped:  # their tables may lack a column
            with transaction(self.connection):
                layout.lay_out(self.connection, self.project.inputs)
                name_fields(self.connection)
        counts, contents = {}, {}
        for table in sorted(tables):
            counts[table], contents[table] = self._stage(table, untyped)
        fingerprint = layout.fingerprint(contents)
        # Values that come again are a repeat. A contract or a database's state is a return to it.
        earlier = standing if set(tables) & set(REVISED) and not is_snapshot else standing[-1:]
        for load in earlier:
            if load["fingerprint"] == fingerprint:
                return load["load_id"], False
        if earlier and "documents" in tables:
            # A repeat that only gains columns must not undo the corrections loaded since.
            _, bare = self._stage("documents", untyped, documents.ONCE_DROPPED)
            blanked = set[str]()
            if layout.fingerprint(contents | {"documents": bare}) in (
                load["fingerprint"] for load in earlier
            ):
                counts = {"documents": counts["documents"]}
                blanked = set(self.project.inputs["documents"].columns)
                blanked -= {"document_id", *documents.ONCE_DROPPED}
            self._stage("documents", untyped, blanked)

        load_id = len(self.history()) + 1
        summary = ", ".join(f"{count:,} {table}" for table, count in counts.items())
        self._refuse_foreign_tables()
        with transaction(self.connection):
            layout.lay_out(self.connection, self.project.inputs)
            self.connection.execute(f"""insert into {STORE}.loads values ({load_id},
                timezone('UTC', now()), {literal(origin)}, {literal(summary)},
                {literal(fingerprint)}, null, true)""")
            if assumptions:
                self.connection.execute(
                    f"insert into {STORE}.assumptions select {load_id}, unnest($1), unnest($2), "
                    "unnest($3)",
                    [list(column) for column in zip(*assumptions, strict=True)],
                )
            keys = (f"select document_key from memory.main.units_{table}" for table in counts)
            layout.take_in_hand(self.connection, " union all ".join(keys))
            for table in counts:
                self._store(table, load_id)
            if "documents" in tables and (shared := documents.shared_ids(self.connection, load_id)):
                raise InputError(
                    f"{shared} Nothing was loaded. If these are different documents, give them "
                    "different ids, such as with the customer in front. If the earlier load is "
                    "wrong, undo it with `goldline withdraw`."
                )
            refresh(self.connection, self.project, counts)
        return load_id, True

    def outranked(self, load_id: int) -> list[str]:
        """The documents whose values the load just added has brought back from before a change."""
        resent = f"""from {STORE}.deliveries
            where load_id = {load_id} and version_key < {load_id * layout.VERSIONS_A_LOAD}"""
        old = f"""from ({resent}) anti join (
            select table_name, unit_key, arg_max(content_key, load_id) as content_key
            from {IN_HAND} semi join ({resent}) using (table_name, unit_key)
            group by all) using (table_name, unit_key, content_key)"""
        ids = " union ".join(
            f"""select distinct document_id from {STORE}.{table}
            semi join ({old} where table_name = '{table}') using (version_key)"""
            for table in REVISED
        )
        return [name for (name,) in self.connection.execute(f"{ids} order by 1").fetchall()]

    def shared_ids(self) -> str | None:
        layout.take_in_hand(self.connection)
        return documents.shared_ids(self.connection)

    def withdraw(self, load_id: int) -> None:
        if load_id not in [load["load_id"] for load in self.history()]:
            raise InputError(f"There is no load {load_id}. `goldline loads` lists them.")
        with transaction(self.connection):
            layout.lay_out(self.connection, self.project.inputs)
            self.connection.execute(f"""update {STORE}.loads
                set withdrawn_at = timezone('UTC', now())
                where load_id = {load_id} and withdrawn_at is null""")
            refresh_all(self.connection, self.project)

    def _stage(
        self, table: str, untyped_loads: list[int], blanked: Collection[str] = ()
    ) -> tuple[int, int | None]:
        declared = self.project.inputs[table]
        parts = _unit_parts(table)
        unit_key = layout.unit_key(parts)
        document_key = layout.document_key("part_0" if table in BY_DOCUMENT else "null")
        revision = REVISION if table in REVISED else "0"
        # The build's own connection, since its inputs are views that name no database.
        connection = self.warehouse.build.connection
        kept = [name for name in declared.columns if name not in blanked]
        texts = _filled_texts(connection, declared.relation, kept)
        cells = ", ".join(
            identifier(name) if name in texts else f"null::varchar as {identifier(name)}"
            for name in declared.columns
        )
        # A unit's key is a costly hash, so rows are grouped and joined by its parts.
        connection.execute(f"""
            create or replace table rows_{table} as
            select {", ".join(texts.values()) or "null"} from {declared.relation};

            create or replace view batch_{table} as
            select *, {layout.unit_key(parts.values())} as unit_key
            from (select {cells} from memory.main.rows_{table});

            create or replace table units_{table} as
            select {unit_key} as unit_key, {document_key} as document_key, * from (
                select
                    {", ".join(f"{part} as {name}" for name, part in parts.items())},
                    {layout.content_key(declared.columns)} as content_key,
                    min({revision}) as first_revision,
                    max({revision}) as last_revision
                from batch_{table} group by all)""")
        if table not in UNITS:  # an emptied contract table replaces the one before it
            connection.execute(f"""insert into units_{table}
                select {layout.unit_key(parts.values())}, {document_key}, '', 0, 0, 0
                from units_{table} having count(*) = 0""")
        repeats.recognise(self.connection, declared, untyped_loads)
        [(count, content)] = connection.execute(
            f"select (select count(*) from batch_{table}), sum(content_key) from units_{table}"
        ).fetchall()
        return count, content

    def _refuse_foreign_tables(self) -> None:
        for table in self.project.inputs:
            if self.warehouse.has(f"landed.{table}") and not self.warehouse.has(f"{STORE}.{table}"):
                raise InputError(
                    f"{self.warehouse.path} has a table landed.{table} that `goldline load` did "
                    "not make. Keep filling it your own way, or give --out another folder."
                )

    def _store(self, table: str, load_id: int) -> None:
        same_unit = " and ".join(
            f"{part} is not distinct from {name}" for name, part in _unit_parts(table).items()
        )
        first_key = load_id * layout.VERSIONS_A_LOAD
        self.connection.execute(f"""
            create or replace temp table arrived as
            select *, {load_id} as load_id, '{table}' as table_name,
                coalesce(known_key, {first_key} + row_number() over ()) as version_key
            from memory.main.units_{table}
            left join (select distinct unit_key, content_key, version_key as known_key
                {layout.in_hand(table)}) using (unit_key, content_key);

            insert into {IN_HAND} by name
            select * exclude (known_key, {", ".join(_unit_parts(table))}) from temp.arrived
            join (select load_id, loaded_at from {STORE}.loads) using (load_id);

            insert into {STORE}.deliveries by name
            select * exclude (loaded_at) {layout.in_hand(table)} and load_id = {load_id};

            insert into {STORE}.{table} by name
            select version_key, batch.* exclude (unit_key) from memory.main.batch_{table} as batch
            join (from temp.arrived where known_key is null) on {same_unit}""")


def _unit_parts(table: str) -> dict[str, str]:
    return {f"part_{place}": part for place, part in enumerate(UNITS.get(table, ["''"]))}


def _filled_texts(connection: Connection, relation: str, columns: list[str]) -> dict[str, str]:
    """Each column that has a value, as text. Most are empty, and would cost as much to hash."""
    counts = ", ".join(f"count({identifier(name)})" for name in columns)
    [found] = connection.execute(f"select {counts} from {relation}").fetchall()
    return {
        name: f"nullif({identifier(name)}::varchar, '') as {identifier(name)}"
        for name, count in zip(columns, found, strict=True)
        if count
    }
