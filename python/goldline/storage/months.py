"""Closed months: copies of a customer's published rows, which nothing changes afterwards."""

from collections.abc import Mapping
from datetime import date
from typing import Any

import pyarrow as pa

from goldline.sql import fetch_rows
from goldline.storage.layout import STORE
from goldline.storage.tables import Connection, has, provide

# What `close` is given and `closed` gives back, by the table that keeps it.
FIGURES, RULES = "closed_months", "closed_month_rules"
ONE_MONTH = "where customer_id = $1 and as_of_date = $2"


def close(connection: Connection, tables: Mapping[str, pa.Table]) -> None:
    for name, rows in tables.items():
        closing = connection.from_arrow(rows)
        types = dict(zip(closing.columns, map(str, closing.types), strict=True))
        provide(connection, f"{STORE}.{name}", types)
        connection.register("closing", rows)
        connection.execute(f"insert into {STORE}.{name} by name from closing")
        connection.unregister("closing")


def closed(
    connection: Connection, name: str, customer_id: str, last_day: date
) -> list[dict[str, Any]]:
    if not has(connection, f"{STORE}.{name}"):
        return []
    query = f"from {STORE}.{name} {ONE_MONTH} order by all"
    return fetch_rows(connection, query, customer_id, last_day)
