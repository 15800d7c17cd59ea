"""Batches in the warehouse. Rows are only ever added: `landed` is a set of views over them.

A unit is what a batch can send again, such as one run's answer for one document. Each distinct
content of a unit is stored once, and `deliveries` records which load brought which content.
"""

from collections.abc import Iterable
from typing import Any

from goldline.errors import InputError
from goldline.sql import fetch_rows, identifier, literal
from goldline.storage.warehouse import Warehouse

STORE = "warehouse.goldline_store"
UNITS = {
    "extractions": ["document_id", "coalesce(nullif(trim(run_id), ''), 'production')"],
    "labels": [
        "document_id",
        "coalesce(nullif(lower(trim(source)), ''), 'analyst_audit')",
        "coalesce(trim(annotator_id), '')",
    ],
    "documents": ["document_id"],
    "runs": ["run_id"],
    "rules": ["rule_id"],
    "eval_sets": ["eval_set", "document_id"],
    "frozen_eval_sets": ["eval_set"],
    "settings": ["name"],
}  # A table of the accuracy contract is one unit.
REVISED = ["extractions", "labels"]
REVISION = "coalesce(try_cast(revision as bigint), 0)"


class Loads:
    def __init__(self, warehouse: Warehouse) -> None:
        self.warehouse, self.connection = warehouse, warehouse.connection
        self.inputs = warehouse.build.project.inputs

    def history(self) -> list[dict[str, Any]]:
        if not self.warehouse.has("goldline_store.loads"):
            return []
        return fetch_rows(self.connection, f"from {STORE}.loads order by load_id")

    def recent(self, table: str, count: int) -> list[int]:
        """The latest loads that stand and that brought rows for the table."""
        if not self.history():
            return []
        rows = self.connection.execute(f"""
            select distinct load_id from {STORE}.deliveries join {STORE}.loads using (load_id)
            where table_name = '{table}' and withdrawn_at is null order by 1 desc limit {count}""")
        return [load_id for (load_id,) in rows.fetchall()]

    @staticmethod
    def delivered(table: str, load_id: int) -> str:
        """A query for the rows that one load brought."""
        return f"""from {STORE}.{table} semi join (from {STORE}.deliveries
            where table_name = '{table}' and load_id = {load_id}) using (version_key)"""

    def add(self, origin: str, tables: list[str]) -> tuple[int, bool]:
        """Store the build's input tables. Gives the load's id, and whether it is a new one."""
        counts, contents = {}, {}
        for table in sorted(tables):
            counts[table], contents[table] = self._stage(table)
        fingerprint = repr(contents)
        standing = [load for load in self.history() if not load["withdrawn_at"]]
        # Values that come again are a retry. A contract that comes again is a return to it.
        for load in standing if set(tables) & set(REVISED) else standing[-1:]:
            if load["fingerprint"] == fingerprint:
                return load["load_id"], False

        load_id = len(self.history()) + 1
        summary = ", ".join(f"{count:,} {table}" for table, count in counts.items())
        with self.warehouse.transaction():
            self._create_store()
            self.connection.execute(f"""insert into {STORE}.loads values ({load_id},
                timezone('UTC', now()), {literal(origin)}, {literal(summary)},
                {literal(fingerprint)}, null)""")
            for table in counts:
                self._store(table, load_id)
            self._refresh(counts)
        return load_id, True

    def withdraw(self, load_id: int) -> None:
        if load_id not in [load["load_id"] for load in self.history()]:
            raise InputError(f"There is no load {load_id}. `goldline loads` lists them.")
        with self.warehouse.transaction():
            self.connection.execute(f"""update {STORE}.loads
                set withdrawn_at = timezone('UTC', now())
                where load_id = {load_id} and withdrawn_at is null""")
            self._refresh(self.inputs)

    def _stage(self, table: str) -> tuple[int, str]:
        declared = self.inputs[table]
        texts = ", ".join(
            f"nullif({identifier(name)}::varchar, '') as {identifier(name)}"
            for name in declared.columns
        )
        unit = ", ".join(UNITS.get(table, ["''"]))
        revision = REVISION if table in REVISED else "0"
        # Hashes are added, not chained, so that row order plays no part.
        self.connection.execute(f"""
            create temp table batch_{table} as
            select *, md5_number(to_json([{unit}])) as unit_key
            from (select {texts} from {declared.relation});

            create temp table units_{table} as
            select
                unit_key,
                sum(md5_number_lower(to_json([{", ".join(map(identifier, declared.columns))}])))
                    as content_key,
                min({revision}) as first_revision,
                max({revision}) as last_revision
            from batch_{table} group by unit_key""")
        if table not in UNITS:  # an emptied contract table replaces the one before it
            self.connection.execute(f"""insert into units_{table}
                select md5_number(to_json([''])), 0, 0, 0 from units_{table} having count(*) = 0""")
        [(count, content)] = self.connection.execute(
            f"select (select count(*) from batch_{table}), sum(content_key) from units_{table}"
        ).fetchall()
        return count, str(content)

    def _create_store(self) -> None:
        if self.warehouse.has("goldline_store.loads"):
            return
        for table in self.inputs:
            if self.warehouse.has(f"landed.{table}"):
                raise InputError(
                    f"{self.warehouse.path} has a table landed.{table} that `goldline load` did "
                    "not make. Keep filling it your own way, or give --out another folder."
                )
        self.connection.execute(f"""
            create schema if not exists warehouse.landed;
            create table {STORE}.loads (load_id int, loaded_at timestamp, origin varchar,
                row_counts varchar, fingerprint varchar, withdrawn_at timestamp);
            create table {STORE}.deliveries (load_id int, table_name varchar, unit_key uhugeint,
                content_key hugeint, version_key bigint, first_revision bigint,
                last_revision bigint)
        """)
        for table, declared in self.inputs.items():
            columns = ", ".join(f"{identifier(name)} varchar" for name in declared.columns)
            shifted = f"""replace (case when shift = 0 then revision
                else ({REVISION} + shift)::varchar end as revision)"""
            shown = f"""select * exclude (version_key, shift) {shifted if table in REVISED else ""}
                from goldline_store.{table}
                join goldline_store.current_{table} using (version_key)"""
            self.connection.execute(f"""
                create table {STORE}.{table} (version_key bigint, {columns});
                create table {STORE}.current_{table}
                    (version_key bigint, shift bigint, load_id int)""")
            if table == "documents":
                self.connection.execute(f"create table {STORE}.merged_documents ({columns})")
                shown = "from goldline_store.merged_documents"
            self.connection.execute(f"create view warehouse.landed.{table} as {shown}")

    def _store(self, table: str, load_id: int) -> None:
        self.connection.execute(f"""
            insert into {STORE}.deliveries
            select {load_id}, '{table}', unit_key, content_key,
                coalesce(version_key, {load_id}::bigint * 10000000000 + row_number() over ()),
                first_revision, last_revision
            from units_{table}
            left join (select distinct unit_key, content_key, version_key from {STORE}.deliveries
                where table_name = '{table}') using (unit_key, content_key);

            insert into {STORE}.{table} by name
            select version_key, batch.* exclude (unit_key)
            from batch_{table} as batch join {STORE}.deliveries using (unit_key)
            where table_name = '{table}' and load_id = {load_id}
                and version_key > {load_id}::bigint * 10000000000""")

    def _refresh(self, tables: Iterable[str]) -> None:
        """Work out what the views show, from the loads that stand."""
        for table in tables:
            standing = f"""from {STORE}.deliveries join {STORE}.loads using (load_id)
                where table_name = '{table}' and withdrawn_at is null"""
            target = f"{STORE}.current_{table}"
            rows = f"""select version_key, 0, load_id {standing}
                qualify load_id = max(load_id) over (partition by unit_key)"""
            if table in REVISED:
                rows = _as_revisions(standing)
            elif table == "documents":
                # A sheet that names only a document's class must not blank its date.
                target = f"{STORE}.merged_documents"
                rows = f"""select document_id,
                        arg_max(columns(* exclude (version_key, document_id, load_id)), load_id)
                    from {STORE}.documents
                    join (select version_key, load_id {standing}) using (version_key)
                    group by document_id"""
            self.connection.execute(f"delete from {target}; insert into {target} {rows}")


def _as_revisions(standing: str) -> str:
    """Each changed unit, and how far its revisions move to follow the versions before it.

    One that states revisions of its own, unlike any before, keeps its place among them.
    """
    in_order = "partition by unit_key order by load_id"
    earlier = f"({in_order} rows between unbounded preceding and 1 preceding)"
    return f"""
        select version_key, sum(step) over ({in_order}), load_id
        from (
            select *, case
                when spans is not null and (last_revision = 0 or list_bool_or(
                    [span[1] <= last_revision and span[2] >= first_revision for span in spans]))
                then highest + 1 - first_revision else 0 end as step
            from (
                select *, list([first_revision, last_revision]) over {earlier} as spans,
                    max(last_revision) over {earlier} as highest
                from ({standing}
                    qualify version_key is distinct from lag(version_key) over ({in_order}))))"""
