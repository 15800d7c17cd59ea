"""What `goldline run` remembers of its folders, so that a later one cannot erase an error.

For each dated document: its first processed_at, when a run first saw it, and when one first saw
production's output for it. Loaded batches need none of this, since every load is kept.
"""

from goldline.engine.build import Build
from goldline.storage.documents import CUSTOMER, read_times
from goldline.storage.layout import RUN_ID, STORE

TABLE = f"{STORE}.first_seen"
COLUMNS = {"document_id": "varchar", "customer": "varchar"} | dict.fromkeys(
    ["processed_at", "seen_at", "answered_at"], "timestamp"
)
# The stored table with this folder added, until the build is published.
DRAFT = "memory.main.first_seen"


def draft(build: Build, queries: dict[str, str], is_first: bool) -> None:
    """With `is_first`, the folder's documents start anew."""
    documents = build.with_all_columns("documents", queries["documents"])
    extractions = build.with_all_columns("extractions", queries["extractions"])
    times = read_times(build.project, "select * replace (row_key as document_id) from listed")
    build.connection.execute(f"""
        create table listed as select *, row_number() over () as row_key
        from (select * replace (document_id::varchar as document_id, null::varchar as text),
            {CUSTOMER} as customer from ({documents}));

        create table given as
        select document_id, customer, min(moment) as moment, max(moment) as last_moment
        from listed left join ({times}) using (row_key) where document_id <> '' group by all;

        create table {DRAFT} as
        with earlier as (from warehouse.{TABLE}
            {"anti join given using (document_id)" if is_first else ""}),
        answered as (select distinct document_id::varchar as document_id from ({extractions})
            where {RUN_ID} = 'production')
        select
            coalesce(earlier.document_id, given.document_id) as document_id,
            coalesce(earlier.customer, given.customer) as customer,
            coalesce(earlier.processed_at, moment) as processed_at,
            coalesce(seen_at, timezone('UTC', now())) as seen_at,
            coalesce(answered_at, if(answered.document_id is null, null, timezone('UTC', now())))
                as answered_at
        from earlier full join given on {_same("earlier", "given")}
        left join answered on given.document_id = answered.document_id
        where coalesce(earlier.processed_at, moment) is not null""")


def as_first_seen(build: Build, queries: dict[str, str]) -> tuple[dict[str, str], list[str]]:
    """The inputs with first times and late_hours, and the documents whose new time is ignored."""
    seen = f"{DRAFT} as seen join given on {_same('seen', 'given')}"
    # Times that conflict within the folder are left for the build's check.
    build.connection.execute(f"""
        create table moved as select seen.document_id, processed_at as first_time from {seen}
        where moment is distinct from processed_at and moment is not distinct from last_moment;

        create table late as
        select seen.document_id, max(epoch(answered_at - seen_at)) / 3600 as hours from {seen}
        where answered_at > seen_at group by all""")
    moved = build.connection.execute("select document_id from moved order by 1").fetchall()
    held = dict(queries)
    if moved:
        held["documents"] = f"""
            select documents.* replace (
                coalesce(first_time::varchar, processed_at::varchar) as processed_at)
            from ({build.with_all_columns("documents", queries["documents"])}) as documents
            left join moved on documents.document_id::varchar = moved.document_id"""
    if build.connection.execute("from late limit 1").fetchall():
        held["extractions"] = f"""
            select extractions.*, hours as late_hours
            from ({queries["extractions"]}) as extractions
            left join late on extractions.document_id::varchar = late.document_id"""
    return held, [document_id for (document_id,) in moved]


def _same(one: str, other: str) -> str:
    """A folder is the whole input, so an id that it gives another customer is another document."""
    return f"""{one}.document_id = {other}.document_id
        and {one}.customer is not distinct from {other}.customer"""
