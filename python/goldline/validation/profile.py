"""What a batch of extractions looks like, as the project's own models parse it."""

from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from goldline.engine.build import Build
from goldline.sql import fetch_rows

READABLE = "readable"


@dataclass
class Profile:
    document_count: int
    fields: dict[tuple[str, str], dict[str, Any]]  # by class and field


def profile(build: Build, queries: dict[str, str], sent_documents: str | None) -> Profile:
    """`sent_documents` are the batch's own, which count even if nothing was extracted from them."""
    build.reset()
    extractions = f"from ({queries['extractions']})"
    # Every row is profiled, whichever run it is from and however late it came.
    for column in {"run_id", "extracted_at"}.intersection(
        build.connection.sql(extractions).columns
    ):
        extractions = f"from (select * exclude ({column}) {extractions})"
    ids = f"select document_id::varchar as document_id from ({extractions})"
    if sent_documents:
        ids += f" union select document_id::varchar from ({sent_documents})"
    # A label that says "read, and holds nothing" brings each document into scope.
    labels = f"select distinct document_id, null::varchar as field_name from ({ids})"
    kept = ["documents", "field_specs", "taxonomy", "settings"]
    build.land_all({name: queries[name] for name in kept if name in queries})
    build.land_all({"extractions": extractions, "labels": labels})

    documents = build.relation("int_goldline__documents")
    rows = fetch_rows(
        build.connection,
        f"""
        with sizes as (
            select profile_key, doc_class, count(*) as size from {documents} group by all),
        fields as (
            select *, sum(size) over (partition by doc_class, field_name) as document_count
            from {build.relation("int_goldline__fields")} join sizes using (profile_key))
        select
            doc_class, field_name, min(field_type) as field_type,
            bool_or(is_required and is_specified) as is_required,
            max(document_count)::bigint as document_count,
            count(distinct document_key) as present_count,
            count(present_value) as value_count,
            count(present_value) - count(parse_problem) as parsed_count,
            count(confidence) as confidence_count,
            avg(confidence) as mean_confidence,
            stddev_samp(confidence) as confidence_spread
        from fields
        left join ({_values(build)}) using (field_key)
        group by all order by all""",
    )
    [(count,)] = build.connection.execute(f"select count(*) from {documents}").fetchall()
    return Profile(count, {(row["doc_class"], row["field_name"]): row for row in rows})


def profiled_rows(build: Build) -> pa.Table:
    """The batch that was profiled last: a row for each value, and for each field that has none."""
    return build.connection.sql(f"""
        select
            documents.doc_class, documents.document_id, fields.field_name,
            row_number() over (
                partition by documents.document_key, fields.field_name order by value, confidence
            ) as value_number,
            value, confidence,
            if(value_number = 1, (value is not null)::int, null) as is_present,
            if(value is null, null, (confidence is not null)::int) as has_confidence,
            if(value is null, null, coalesce(parse_problem || ': ' || value[:200], '{READABLE}'))
                as reading
        from {build.relation("int_goldline__documents")} as documents
        left join {build.relation("int_goldline__fields")} as fields using (profile_key)
        left join ({_values(build)}) using (document_key, field_key)""").to_arrow_table()


def _values(build: Build) -> str:
    return f"""
        select document_key, field_key, value, confidence, parse_problem,
            if(is_typed is null, value, entries.parsed_value) as present_value
        from {build.relation("int_goldline__extraction_rows")} as extractions
        left join {build.relation("int_goldline__dictionary")} as entries using (field_key, value)
        where present_value is not null and coalesce(is_typed = (value_type is not null), true)"""
