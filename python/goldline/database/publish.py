"""Replaces the marts in the user's database with those of a published file, all at once.

Rows are deleted and added, never truncated or dropped, so readers do not wait, and views and grants
stay.
"""

from pathlib import Path

from goldline.database.address import Address
from goldline.database.postgresql import MARK, PUBLISHED_TYPES, Session, Table, connected
from goldline.engine.build import BATCH_ROWS
from goldline.engine.schedule import Cursor
from goldline.errors import GoldlineError, InputError
from goldline.sql import identifier, literal

MARTS = """
    select table_name, coalesce(marts.comment, ''), column_name, data_type,
        coalesce(columns.comment, '')
    from duckdb_columns() as columns
    join (select table_oid, database_name, comment from duckdb_tables()
        union all select view_oid, database_name, comment from duckdb_views() where not internal
    ) as marts using (table_oid, database_name)
    where database_name = 'published' and schema_name = 'main' order by table_name, column_index"""
TEXT = ("text", "varchar")
HANDED_OVER_AS = dict(PUBLISHED_TYPES.values())


def publish(cursor: Cursor, path: Path, address: Address) -> None:
    cursor.execute(f"attach {literal(path)} as published (read_only)")
    try:
        with connected(address) as session:
            marts = _marts(cursor, session)
            _alter(session, marts)
            _replace(session, cursor, marts)
    except GoldlineError as error:
        raise type(error)(f"Published {path}, but not to the database. {error}") from None
    finally:
        cursor.execute("detach published")


def _marts(cursor: Cursor, session: Session) -> dict[str, Table]:
    marts: dict[str, Table] = {}
    for name, comment, column, kind, column_comment in cursor.execute(MARTS).fetchall():
        mart = marts.setdefault(name, Table(session.relation(name), f"{comment} {MARK}".strip()))
        mart.types[column] = PUBLISHED_TYPES.get(kind.lower().partition("(")[0], TEXT)[0]
        mart.column_comments[column] = column_comment
    return marts


def _start(session: Session, marts: dict[str, Table]) -> dict[str, Table]:
    """Start a transaction, and give the tables that Goldline made."""
    session.start_writing()
    tables = session.tables()
    for name in sorted(marts.keys() & tables.keys()):
        if not tables[name].is_published:
            raise InputError(
                f'{tables[name].relation} is not Goldline\'s: its comment does not end in "{MARK}" '
                "Rename it, or publish to another schema."
            )
    return {name: table for name, table in tables.items() if table.is_published}


def _alter(session: Session, marts: dict[str, Table]) -> None:
    """Altering a table locks its readers out, so each has a short transaction of its own."""
    while changes := _next_changes(_start(session, marts), marts):
        session.execute(f"set local lock_timeout = '1min'; {changes}")
        session.commit()
    session.commit()


def _next_changes(present: dict[str, Table], marts: dict[str, Table]) -> str | None:
    for name in sorted(marts.keys() & present.keys()):
        types = present[name].types
        changes = [
            f"alter {identifier(column)} type {kind} using {identifier(column)}::{kind}"
            if column in types
            else f"add {identifier(column)} {kind}"
            for column, kind in marts[name].types.items()
            if types.get(column) != kind
        ]
        if changes:
            return f"alter table {marts[name].relation} {', '.join(changes)}"
    return None


def _replace(session: Session, cursor: Cursor, marts: dict[str, Table]) -> None:
    present = _start(session, marts)
    if not session.has_schema():  # "if not exists" would still need the right to create one
        session.execute(f"create schema {identifier(session.schema)}")
    for table in present.values():  # a mart that is no more must not show old figures
        session.execute(f"delete from {table.relation}")
    for name, mart in marts.items():
        if name not in present:
            columns = (f"{identifier(column)} {kind}" for column, kind in mart.types.items())
            session.execute(f"create table {mart.relation} ({', '.join(columns)})")
        _comment(session, mart, present.get(name, Table(mart.relation)))
        cells = ", ".join(_cell(column, kind) for column, kind in mart.types.items())
        rows = cursor.sql(f"select {cells} from published.main.{identifier(name)}")
        session.append(name, rows.to_arrow_reader(BATCH_ROWS))
    session.commit()


def _comment(session: Session, mart: Table, before: Table) -> None:
    statements = [
        f"comment on column {mart.relation}.{identifier(column)} is {literal(text)}"
        for column, text in mart.column_comments.items()
        if text != before.column_comments.get(column)
    ]
    if mart.comment != before.comment:
        statements.append(f"comment on table {mart.relation} is {literal(mart.comment)}")
    if statements:
        session.execute("; ".join(statements))


def _cell(column: str, kind: str) -> str:
    """PostgreSQL's text cannot hold NUL, which becomes the replacement character."""
    name = identifier(column)
    if kind in HANDED_OVER_AS:
        return f"{name}::{HANDED_OVER_AS[kind]} as {name}"
    return f"replace({name}::varchar, chr(0), chr(65533)) as {name}"
