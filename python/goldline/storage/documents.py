"""One document from the rows of several loads. No load moves it to another day or customer.

Everything here is about the documents in hand: see `layout.take_in_hand`.
"""

from goldline.engine.project import Project
from goldline.inputs.parts import FURTHER
from goldline.sql import fetch_rows, identifier
from goldline.storage.layout import as_staged, rows_in_hand
from goldline.storage.tables import Connection

ROWS = rows_in_hand("documents")
ONCE_DROPPED = ["url", "risk", FURTHER]  # loads by Goldline 0.1 kept none of these
CUSTOMER = "nullif(trim(customer_id::varchar), '')"


def merged(project: Project) -> str:
    """A query for `landed.documents`.

    Format 1 let a load change a document's customer. Such a document gets a row for each, which
    stops the build: nothing says whose its values are.
    """
    # A sheet that names only a document's class must not blank the rest.
    newest = ", ".join(
        f"arg_max({identifier(name)}, load_id) as {identifier(name)}"
        for name in project.inputs["documents"].columns
        if name not in ("document_id", "customer_id", FURTHER)
    )
    return f"""
        select * exclude (first_given) replace (coalesce(first_given, processed_at) as processed_at)
        from (select document_id, document_key, {newest} from ({ROWS}) group by all)
        left join (select distinct document_id, {CUSTOMER} as customer_id from ({ROWS})
            where {CUSTOMER} is not null) using (document_id)
        left join (
            select document_id, list_reduce(list(given order by load_id),
                lambda older, newer: json_merge_patch(older, newer)::varchar) as {FURTHER}
            from (select document_id, load_id, max({FURTHER}) as given from ({ROWS})
                where {FURTHER} is not null group by all)
            group by document_id) using (document_id)
        left join (select document_id, arg_min(given, load_id) as first_given
            from ({_rival_times(project)}) group by document_id) using (document_id)"""


def ignored_times(connection: Connection, project: Project, load_id: int) -> list[str]:
    """The documents to which this load gave another processed_at than their first."""
    rows = connection.execute(f"""
        select document_id from ({_rival_times(project)}) group by document_id
        having arg_min(moment, load_id) <> min(moment) filter (load_id = {load_id}) order by 1""")
    return [document_id for (document_id,) in rows.fetchall()]


def shared_ids(connection: Connection, load_id: int | None = None) -> str | None:
    """Words for the documents that have two customers: all of them, or those that a load names."""
    shared = fetch_rows(
        connection,
        f"""select document_id, arg_min({CUSTOMER}, load_id) as customer, min(load_id) as load_id,
                list({{customer: {CUSTOMER}, load_id: load_id}} order by load_id) as claims
            from ({ROWS}) semi join (select document_id from ({ROWS}) group by document_id
                having min({CUSTOMER}) <> max({CUSTOMER})) using (document_id)
            where {CUSTOMER} is not null group by document_id
            having $1::int is null or max(load_id) = $1 order by document_id""",
        load_id,
    )
    if not shared:
        return None
    first = shared[0]
    rival = next(claim for claim in first["claims"] if claim["customer"] != first["customer"])
    place = "this batch" if rival["load_id"] == load_id else f"load {rival['load_id']}"
    others = f" {len(shared):,} documents have two customers in all." if shared[1:] else ""
    return (
        f'document_id "{first["document_id"]}" belongs to the customer "{first["customer"]}" in '
        f'load {first["load_id"]}, and to "{rival["customer"]}" in {place}.{others}'
    )


def read_times(project: Project, rows: str) -> str:
    """A query for each row's processed_at as a build reads it, by the row_key that is its id."""
    staged = as_staged(project, "documents", rows, "document_id", "processed_at")
    return f"select document_id::bigint as row_key, processed_at as moment from ({staged})"


def _rival_times(project: Project) -> str:
    """The times of documents that were given several, less those that a build could not read."""
    times = read_times(project, "select * replace (version_key as document_id) from rivals")
    return f"""
        with rivals as (from ({ROWS}) semi join (select document_id from ({ROWS})
            group by document_id having min(processed_at) <> max(processed_at)) using (document_id))
        select document_id, load_id, processed_at as given, moment
        from rivals join ({times}) on row_key = version_key where moment is not null"""
