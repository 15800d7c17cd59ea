"""Works out what the `landed` views show, from the loads that stand."""

from collections.abc import Iterable

from goldline.engine.project import Project
from goldline.storage import documents, field_names
from goldline.storage.layout import REVISED, RUN_ID, STORE, show, standing, standing_rows, unit_key
from goldline.storage.tables import Connection


def refresh(connection: Connection, project: Project, tables: Iterable[str]) -> None:
    for table in tables:
        target = f"{STORE}.current_{table}"
        rows = _as_revisions(table) if table in REVISED else _newest(table)
        if table == "extractions":
            rows = f"from ({rows}) left join ({_late_hours()}) using (version_key, load_id)"
        elif table == "documents":
            target, rows = f"{STORE}.merged_documents", documents.merged(project)
        connection.execute(f"delete from {target}; insert into {target} by name {rows}")
    for table in ("labels", "extractions"):  # in this order, since labels name fields too
        show(connection, table, field_names.renamed(connection, table))


def _newest(table: str) -> str:
    return f"""select version_key, 0 as shift, load_id {standing(table)}
        qualify load_id = max(load_id) over (partition by unit_key)"""


def _as_revisions(table: str) -> str:
    """Each changed unit, and how far its revisions move to follow the versions before it.

    One that states revisions of its own, unlike any before, keeps its place among them.
    """
    in_order = "partition by unit_key order by load_id"
    earlier = f"({in_order} rows between unbounded preceding and 1 preceding)"
    return f"""
        select version_key, sum(step) over ({in_order}) as shift, load_id
        from (
            select *, case
                when spans is not null and (last_revision = 0 or list_bool_or(
                    [span[1] <= last_revision and span[2] >= first_revision for span in spans]))
                then highest + 1 - first_revision else 0 end as step
            from (
                select *, list([first_revision, last_revision]) over {earlier} as spans,
                    max(last_revision) over {earlier} as highest
                from ({standing(table)}
                    qualify version_key is distinct from lag(version_key) over ({in_order}))))"""


def _late_hours() -> str:
    """How long after its document each production answer was loaded, if a build had judged it.

    A build judges a document that has labels. Labels can lag, so it is also enough that the
    output for the document's batch was in. Until then a late export is only late.
    int_goldline__retries decides how long is too long.
    """

    def first_loads(table: str, condition: str = "true") -> str:
        return f"""select document_id, min(load_id) as load_id from ({standing_rows(table)})
            where {condition} group by document_id"""

    return f"""
        with due as (
            select document_id, loaded_at, greatest(listed.load_id, first_load_id) as load_id
            from (
                select document_id, listed.load_id, least(labelled.load_id,
                    min(answered.load_id) over (partition by listed.load_id)) as first_load_id
                from ({first_loads("documents")}) as listed
                left join ({first_loads("labels")}) as labelled using (document_id)
                left join ({first_loads("extractions", f"{RUN_ID} = 'production'")}) as answered
                    using (document_id)) as listed
            join {STORE}.loads using (load_id) where first_load_id is not null),
        judged as (
            from due asof join (select distinct last_load_id from {STORE}.builds) as built
                on due.load_id <= built.last_load_id)
        select version_key, answers.load_id,
            epoch(answers.loaded_at - judged.loaded_at) / 3600 as late_hours
        from ({standing("extractions")}) as answers
        join judged on unit_key = {unit_key(["document_id", "'production'"])}
        where answers.load_id > last_load_id"""
