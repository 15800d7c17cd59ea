"""Numbers and times in Goldline's own columns, as spreadsheets write them.

A field's values are left alone: the project's macros parse those.
"""

import duckdb

from goldline.errors import InputError
from goldline.inputs.options import ReadOptions
from goldline.inputs.parts import TIMES
from goldline.sql import identifier

SHARES = ["confidence", "threshold", "margin", "auto_approve_at", "tolerance", "risk"]
CLOCKS = ["", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p"]
PLAIN_DATES = ["%Y/%m/%d", "%d-%b-%y", "%d-%b-%Y", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y"]


def respell(
    connection: duckdb.DuckDBPyConnection, place: str, query: str, options: ReadOptions
) -> str:
    relation = connection.sql(query)
    types = dict(zip(relation.columns, map(str, relation.types), strict=True))
    changes = {}
    for name, kind in types.items():
        if kind == "VARCHAR" and name in SHARES:
            changes[name] = _share(name, "match_rule" in types)
        elif kind == "VARCHAR" and name in TIMES:
            changes[name] = _time(connection, place, query, name, options)
    replaced = ", ".join(f"{sql} as {identifier(name)}" for name, sql in changes.items())
    return f"select * replace ({replaced}) from ({query})" if changes else query


def _share(column: str, has_rule: bool) -> str:
    # "1,000" could be a thousand, so it is left for the contract's check to refuse.
    number = f"""case
        when regexp_full_match({column}, ' *[1-9][0-9]{{0,2}},[0-9]{{3}} *')
            and {str(column == "tolerance").lower()} then {column}
        else replace(trim(replace({column}, '%', '')), ',', '.') end"""
    rule = "lower(trim(match_rule::varchar))" if has_rule else "''"
    scaled = f"coalesce((try_cast({number} as decimal(18, 10)) * 0.01)::varchar, {column})"
    if column == "tolerance":
        scaled = f"""case when {rule} = 'within_percent' then {number}
            when {rule} in ('similarity', 'overlap') then {scaled} else {column} end"""
    return f"""case when contains({column}, '%') then {scaled}
        when contains({column}, ',') then {number} else {column} end"""


def _time(
    connection: duckdb.DuckDBPyConnection, place: str, query: str, column: str, options: ReadOptions
) -> str:
    def read(dates: list[str]) -> str:
        return f"try_strptime(trim({column}), {[day + clock for day in dates for clock in CLOCKS]})"

    orders = {
        order: read([mark.join([*parts, year]) for mark in "/.-" for year in ("%y", "%Y")])
        for order, parts in (("dmy", ["%d", "%m"]), ("mdy", ["%m", "%d"]))
    }
    is_numeric = f"regexp_matches({column}, '^ *[0-9]{{1,2}}[/.-][0-9]')"
    [(day_first, month_first, example)] = connection.sql(f"""
        select count(dmy), count(mdy), min(case when dmy <> mdy then {column} end)
        from (select {column}, {orders["dmy"]} as dmy, {orders["mdy"]} as mdy
            from (select distinct {column} from ({query}) where {is_numeric}))
    """).fetchall()
    if example and day_first == month_first and not options.date_order:
        raise InputError(
            f'{place}: "{example}" in the column {column} can be read day first or month first. '
            "Write it like 2025-03-31, or pass --date-order dmy or mdy."
        )
    order = options.date_order or ("dmy" if day_first >= month_first else "mdy")
    return f"""case
        when regexp_matches({column}, '^([0-9]{{4}}-|[^0-9]*$)') then {column}
        when {is_numeric} then coalesce({orders[order]}::varchar, {column})
        else coalesce({read(PLAIN_DATES)}::varchar, {column}) end"""
