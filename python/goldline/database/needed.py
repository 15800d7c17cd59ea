"""Which extractions to bring over. Most are for old documents that nobody labelled.

The server sums up each answer (one run's rows for one document), and an answer stays behind only
if no figure, alert or check could depend on it.
"""

from collections.abc import Callable, Mapping
from typing import Any

import pyarrow as pa

from goldline.database.postgresql import NUMBERS, TIMES, Session, Table
from goldline.engine.build import Build
from goldline.inputs.headers import assign
from goldline.inputs.options import ReadOptions
from goldline.inputs.reader import Reader
from goldline.storage.layout import RUN_ID
from goldline.storage.summaries import LOOSE_ID, NAMING_LABELLED, REMEMBERED


def needed_extractions(
    session: Session,
    table: Table,
    others: Mapping[str, pa.Table],
    build: Build,
    note: Callable[[str], None],
    stored: Mapping[str, str],
) -> pa.Table:
    if not _is_plain(table, others, build):
        return session.rows(table)

    def column(name: str, kind: str) -> str:
        return name if name in table.types else f"null::{kind}"

    key = f"coalesce(document_id::text, ''), coalesce({column('run_id', 'text')}::text, '')"
    confidence = f"{column('confidence', 'float8')}::float8"
    answers = session.fetch(f"""
        select {key}, {column("rule_id", "text")}::text, min({confidence}), max({confidence}),
            max({column("extracted_at", "timestamp")}), count(*)
        from {table.relation} group by 1, 2, 3""").rename_columns(
        ["document_id", "run_id", "rule_id", "lowest", "highest", "extracted_at", "row_count"]
    )
    wanted = build.connection.sql(_wanted(answers, others, build, stored)).to_arrow_table()
    left_count = sum(answers["row_count"].to_pylist()) - sum(wanted["row_count"].to_pylist())
    if not left_count:
        return session.rows(table)
    note(f"extractions: {left_count:,} rows of unlabelled documents were not needed, and not read.")
    return session.rows(
        table,
        f"({key}) in (select * from unnest($1::text[], $2::text[]))",
        wanted["document_id"].to_pylist(),
        wanted["run_id"].to_pylist(),
    )


def _is_plain(table: Table, others: Mapping[str, pa.Table], build: Build) -> bool:
    """Other names, shapes and types get their meaning from the reader, which needs every row."""
    declared, documents = build.project.inputs, others.get("documents")
    own = declared["extractions"].columns
    meanings = assign(table.types, own + declared["documents"].columns)
    return (
        documents is not None
        and {"document_id", "processed_at"} <= set(documents.column_names)
        and pa.types.is_temporal(documents["processed_at"].type)
        and all("document_id" in others[n].column_names for n in NAMING_LABELLED if n in others)
        and set(declared["extractions"].required_columns) <= table.types.keys()
        and all(header == name and name in own for header, name in meanings.items())
        and table.types.get("extracted_at", "timestamp") in TIMES
        and table.types.get("confidence", "float8") in NUMBERS
    )


def _wanted(
    answers: pa.Table, others: Mapping[str, pa.Table], build: Build, stored: Mapping[str, str]
) -> str:
    """A query for the answers to bring, with their row counts."""
    settings = _settings(build, others.get("settings"))
    labelled = [build.expose(f"database_{n}", others[n]) for n in NAMING_LABELLED if n in others]
    labelled += [f"from {build.remembered[n]}" for n in REMEMBERED if n in build.remembered]
    labelled += [stored["labels"]] if "labels" in stored else []
    ids = ["select null::varchar", *(f"select {LOOSE_ID} from ({rows})" for rows in labelled)]
    # A later load can label any document, so a load also takes whatever the warehouse lacks.
    is_new = f"""(document_id, run, sum(row_count) over answer) not in (
        select (document_id, {RUN_ID}, count(*)) from ({stored.get("extractions")})
        where document_id is not null group by document_id, {RUN_ID})"""
    return f"""
        with listed as (
            select document_id::varchar as document_id, min(epoch_us(processed_at)) as first_moment,
                max(epoch_us(processed_at)) as last_moment
            from ({build.expose("database_documents", others["documents"])}) group by 1),
        placed as (
            select *, {RUN_ID} as run, run = 'production' and coalesce(epoch_us(extracted_at)
                - first_moment > {settings["delivery_hours"]}::double * 3.6e9, false) as is_late
            from ({build.expose("database_answers", answers)})
            left join listed using (document_id)),
        reasoned as (
            select document_id, run_id, run, row_count, bool_or(is_late) over answer as has_retry,
                has_retry
                or first_moment is null
                or {LOOSE_ID} in ({" union ".join(ids)})
                or run = 'production' and last_moment >= epoch_us(
                    date '{settings["as_of_date"]}' - {settings["audit_lookback_days"]})
                -- One answer stands for each run and rule, and for the range of its confidences.
                or document_id in (min(document_id) over rule,
                    arg_min(document_id, (lowest is null, lowest, document_id)) over rule,
                    arg_max(document_id, (highest is not null, highest, document_id)) over rule)
                or {is_new if "extractions" in stored else "false"} as is_needed
            from placed
            window answer as (partition by document_id, run), rule as (partition by run, rule_id)),
        summed as (
            select document_id, run_id, run, has_retry, sum(row_count)::bigint as row_count,
                coalesce(bool_or(is_needed), false) as is_needed
            from reasoned group by all)
        select document_id, run_id, row_count from summed
        -- A build stops if most of production is late, so too few timely rows must not stay out.
        where is_needed or run = 'production' and (
            select sum(if(has_retry, row_count, -row_count)) > 0
            from summed where is_needed and run = 'production')"""


def _settings(build: Build, given: pa.Table | None) -> dict[str, Any]:
    """In a build of their own, since a build that has started takes no more input."""
    with Build(build.settings, build.project) as alone:
        if given is not None:
            alone.land_all(Reader(alone, ReadOptions(), lambda _: None).read({"settings": [given]}))
        return alone.rows("stg_goldline__settings")[0]
