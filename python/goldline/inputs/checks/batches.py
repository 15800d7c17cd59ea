"""Joins a table's parts. Dated folders are batches, which follow each other as loads do."""

from goldline.errors import InputError
from goldline.inputs.parts import UNORDERED, VALUE_TABLES
from goldline.inputs.reading import Reading
from goldline.sql import literal

SENDERS = {"extractions": ["run_id"], "labels": ["source", "annotator_id"]}


def joined(table: str, parts: list[tuple[str, str]], reading: Reading) -> str:
    """`parts` pairs each query with its batch. A document that comes again is a new revision."""
    query = " union all by name ".join(f"({query})" for _, query in parts)
    if table not in VALUE_TABLES or len({batch for batch, _ in parts}) == 1:
        return query
    columns = reading.connection.sql(query).columns
    senders = [f"coalesce({name}, '')" for name in SENDERS[table] if name in columns]
    unit = f"[{', '.join(['document_id', *senders])}]"
    batched = " union all by name ".join(
        f"(select *, {literal(batch)} as batch from ({query}))" for batch, query in parts
    )
    repeats = reading.new_name()
    [(count,)] = reading.connection.execute(f"""
        create table {repeats} as
        select *, row_number() over (partition by unit order by batch) - 1 as step,
            min(batch) filter (contains(batch, '{UNORDERED}')) over (partition by unit) as unordered
        from (select distinct {unit} as unit, batch from ({batched}))
        qualify step > 0""").fetchall()
    if not count:
        return query
    unclear = f"select unit[1], unordered from {repeats} where unordered <> '' order by 1 limit 1"
    for document_id, batch in reading.connection.sql(unclear).fetchall():
        raise InputError(
            f'{table}: the document "{document_id}" is in several dated folders, and '
            f"{batch.partition(UNORDERED)[2]} can be read day first or month first. Pass "
            "--date-order dmy or mdy."
        )
    kept = ", ".join(f"given.{name}" for name in columns if name != "revision")
    stated = "nullif(revision, '')" if "revision" in columns else "null"
    return f"""select {kept}, coalesce({stated}, step::varchar) as revision
        from ({batched}) as given left join {repeats}
            on unit = {unit} and {repeats}.batch = given.batch"""
