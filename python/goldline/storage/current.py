"""Works out what the `landed` views show, from the loads that stand."""

from collections.abc import Collection

from goldline.engine.project import Project
from goldline.storage import documents, field_names
from goldline.storage.layout import (
    BY_DOCUMENT,
    IN_HAND,
    REVISED,
    STORE,
    document_key,
    in_hand,
    show,
    take_in_hand,
    unit_key,
)
from goldline.storage.summaries import SUMMARIES, summaries
from goldline.storage.tables import Connection


def refresh_all(connection: Connection, project: Project) -> None:
    take_in_hand(connection)
    refresh(connection, project, project.inputs, "true")


def refresh(
    connection: Connection,
    project: Project,
    tables: Collection[str],
    stale: str = f"document_key in (select document_key from {IN_HAND})",
) -> None:
    """Replace the `stale` rows with those of the documents in hand."""

    def replace(target: str, rows: str) -> None:
        connection.execute(f"delete from {target} where {stale}")
        connection.execute(f"insert into {target} by name {rows}")

    _drop_repeats(connection)
    if "documents" in tables:
        replace(f"{STORE}.merged_documents", documents.merged(project))
    if any(table in tables for table in BY_DOCUMENT):
        replace(SUMMARIES, summaries(project))
    for table in tables:
        rows = _as_revisions(table) if table in REVISED else _newest(table)
        if table == "extractions":
            rows = f"from ({rows}) left join ({_late_hours()}) using (version_key, load_id)"
        if table != "documents":
            replace(f"{STORE}.current_{table}", rows)
    name_fields(connection)


def _drop_repeats(connection: Connection) -> None:
    """An old file that is still in a folder must not undo a correction that was loaded since.

    So content that came before is dropped where a source that came to the document later has
    changed it. The loads of format 1, which kept no value types, count as they did then.
    """
    connection.execute(f"""
        with sent as (
            select *, min(load_id) over (partition by table_name, unit_key, origin) as joined_at
            from {IN_HAND}
            join (select load_id, origin, has_value_types from {STORE}.loads) using (load_id)
            semi join (
                select table_name, unit_key from {IN_HAND} where table_name in {BY_DOCUMENT}
                group by all having min(content_key) <> max(content_key))
                using (table_name, unit_key)),
        changes as (
            from sent
            qualify load_id = min(load_id) over (partition by table_name, unit_key, content_key))
        delete from {IN_HAND} where (table_name, unit_key, load_id) in (
            select (table_name, unit_key, sent.load_id)
            from sent
            join changes as original using (table_name, unit_key, content_key)
            join changes as other using (table_name, unit_key)
            where sent.has_value_types and sent.load_id > greatest(original.load_id, other.load_id)
                and other.joined_at > original.joined_at and other.origin <> sent.origin)""")


def name_fields(connection: Connection) -> None:
    for table in ("labels", "extractions"):  # in this order, since labels name fields too
        show(connection, table, field_names.renamed(connection, table))


def _newest(table: str) -> str:
    return f"""select version_key, document_key, 0 as shift, load_id {in_hand(table)}
        qualify load_id = max(load_id) over (partition by unit_key)"""


def _as_revisions(table: str) -> str:
    """Each changed unit, and how far its revisions move to follow the versions before it.

    One that states revisions of its own, unlike any before, keeps its place among them.
    """
    in_order = "partition by unit_key order by load_id"
    earlier = f"({in_order} rows between unbounded preceding and 1 preceding)"
    resent = f"(select unit_key {in_hand(table)} group by unit_key having count(*) > 1)"
    return f"""
        select version_key, document_key, 0 as shift, load_id
        from ({in_hand(table)}) anti join {resent} using (unit_key)
        union all
        select version_key, document_key, sum(step) over ({in_order}), load_id
        from (
            select *, case
                when spans is not null and (last_revision = 0 or list_bool_or(
                    [span[1] <= last_revision and span[2] >= first_revision for span in spans]))
                then highest + 1 - first_revision else 0 end as step
            from (
                select *, list([first_revision, last_revision]) over {earlier} as spans,
                    max(last_revision) over {earlier} as highest
                from (from ({in_hand(table)}) semi join {resent} using (unit_key)
                    qualify version_key is distinct from lag(version_key) over ({in_order}))))"""


def _late_hours() -> str:
    """How long after its document each production answer was loaded, if a build had judged it.

    A build judges a document that has labels. Labels can lag, so it is also enough that the
    output for the document's batch was in. Until then a late export is only late.
    int_goldline__retries decides how long is too long.
    A later load changes none of this for an earlier answer.
    """
    return f"""
        with listed as (
            from {SUMMARIES} semi join ({in_hand("documents")}) using (document_key)),
        batches as (
            select listed_load_id, min(answered_load_id) as output_load_id
            from {SUMMARIES} semi join listed using (listed_load_id)
            where document_key <> {document_key("null")} group by listed_load_id),
        due as (
            select document_id, loaded_at, least(labelled_load_id, output_load_id) as first_load_id,
                greatest(listed_load_id, first_load_id) as load_id
            from listed join batches using (listed_load_id)
            join {STORE}.loads on loads.load_id = listed_load_id where first_load_id is not null),
        judged as (
            from due asof join (select distinct last_load_id from {STORE}.builds) as built
                on due.load_id <= built.last_load_id)
        select version_key, answers.load_id,
            epoch(answers.loaded_at - judged.loaded_at) / 3600 as late_hours
        from ({in_hand("extractions")}) as answers
        join judged on unit_key = {unit_key(["document_id", "'production'"])}
        where answers.load_id > last_load_id"""
