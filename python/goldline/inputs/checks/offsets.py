"""Offsets that count UTF-16 units, as a browser's do, become offsets in characters."""

from goldline.inputs.reading import Reading

TWO_UNITS = r"[\x{10000}-\x{10FFFF}]"


def in_characters(table: str, query: str, documents: list[str], reading: Reading) -> str:
    """An offset moves only if it misses its value as it stands, and selects it once moved."""
    sql = reading.connection.sql
    if not {"span_start", "span_end"} <= set(sql(query).columns):
        return query
    texts = " union all ".join(
        f"select document_id::varchar as document_id, text::varchar as text from ({each})"
        for each in documents
        if "text" in sql(each).columns
    )
    if not texts:
        return query

    def moved(offset: str) -> str:
        return f"{offset} - len(regexp_extract_all(left(padded, {offset}), '{TWO_UNITS}'))"

    moves = reading.new_name()
    reading.connection.execute(f"""
        create table {moves} as
        with texts as (
            select distinct *, regexp_replace(text, '({TWO_UNITS})', '\\1 ', 'g') as padded
            from ({texts}) where regexp_matches(text, '{TWO_UNITS}')
        ), spans as (
            select distinct document_id::varchar as document_id, value::varchar as value,
                try_cast(span_start as integer) as old_start,
                try_cast(span_end as integer) as old_end
            from ({query}) where document_id::varchar in (select document_id from texts)
        )
        select distinct on (document_id, value, old_start, old_end) * exclude (text, padded)
        from (
            select *, {moved("old_start")} as new_start, {moved("old_end")} as new_end
            from spans join texts using (document_id)
        )
        where text[new_start + 1:new_end] = value and text[old_start + 1:old_end] <> value""")
    if not sql(f"from {moves} limit 1").fetchall():
        return query
    reading.note(f"{table}: offsets that count UTF-16 units were changed to count characters.")
    return f"""
        select given.* replace (
            coalesce(new_start::varchar, span_start::varchar) as span_start,
            coalesce(new_end::varchar, span_end::varchar) as span_end)
        from ({query}) as given left join {moves} as moves
            on given.document_id::varchar = moves.document_id and given.value::varchar = moves.value
            and try_cast(span_start as integer) = old_start
            and try_cast(span_end as integer) = old_end"""
