"""A load redoes only its own documents, and a build reads few old ones. Neither changes a thing."""

import random
import shutil
from datetime import date, timedelta

import duckdb

from goldline.engine.project import compiled_project
from goldline.storage import summaries
from goldline.storage.current import refresh_all
from support import assert_same_marts, published, row

SETTINGS = {"audit_documents_per_day": 1, "audit_lookback_days": 2, "history_days": 9}
# How the first documents of each day differ from the rest: in `documents`, then in `extractions`.
ODDITIES = [
    ({"processed_at": None}, {}),
    ({"risk": "high"}, {}),
    ({"document_id": None}, {}),
    ({"text": "abc"}, {"span_start": 0, "span_end": 1}),
    ({}, {"document_id": None}),
    ({}, {"run_id": "candidate"}),
    ({}, {"extracted_at": "2025-06-01"}),
]


def day(number):
    return date(2025, 3, 24) + timedelta(number)


def produced(luck, days, prefix="d", oddities=ODDITIES):
    tables = {"documents": [], "extractions": []}
    for number in days:
        names = luck.sample(range(100), 60)
        for name, (listing, answer) in zip(names, oddities + [({}, {})] * 60, strict=False):
            name, at = f"{prefix}{number}-{name}", day(number)
            listed = {"document_id": name, "processed_at": at, "customer_id": luck.choice("pq")}
            tables["documents"].append(listed | listing)
            tables["extractions"] += [
                row(name, field, luck.choice("xxy"), extracted_at=luck.choice([at, None])) | answer
                for field in "abc"[: luck.randint(0 if luck.random() < 0.1 else 2, 3)]
            ]
    return tables


def nights(seed):
    """Each step is a batch, the number of a load to withdraw, or the date of a build."""
    luck = random.Random(seed)
    first, second = produced(luck, range(6)), produced(luck, range(6, 11))
    names = [listed["document_id"] for listed in first["documents"] if listed["document_id"]]

    def some(value, count=12):
        return [row(name, "a", value) for name in luck.sample(names, count)]

    yield first | {"settings": [{"name": k, "value": v} for k, v in SETTINGS.items()]}
    near = [label | {"document_id": f"{label['document_id']}.pdf"} for label in some("x", 3)]
    yield {"labels": some("x") + near, "documents": produced(luck, [3], "waiting")["documents"]}
    yield day(7)
    yield {"extractions": some("wrong"), "labels": some("y")}
    yield second | {"extractions": second["extractions"] + some("late")}
    yield 3
    moved = [{"document_id": name, "doc_class": "note", "processed_at": day(9)} for name in names]
    backfill = produced(luck, [4, 5], "backfilled", [({}, {"rule_id": rule}) for rule in "rst"])
    yield {
        "documents": luck.sample(moved, 5) + backfill["documents"],
        "extractions": first["extractions"][:40] + backfill["extractions"],
    }


def three_days_pass(out):
    with duckdb.connect(out / "warehouse.duckdb") as connection:
        connection.execute("update goldline_store.loads set loaded_at = loaded_at - interval 3 day")


def worked_out(connection):
    tables = [summaries.SUMMARIES, *(f"landed.{table}" for table in compiled_project().inputs)]
    return {table: connection.sql(f"from {table} order by all").fetchall() for table in tables}


def test_nights_give_what_all_the_rows_give(cli, load, tmp_path, monkeypatch):
    for step in nights(seed=1):
        if isinstance(step, dict):
            load(**step)
        elif isinstance(step, int):
            cli("withdraw", step, "--out", tmp_path)
        else:
            cli("build", "--as-of", step, "--out", tmp_path)
            three_days_pass(tmp_path)
    whole = tmp_path / "whole"
    whole.mkdir()
    with duckdb.connect(shutil.copy(tmp_path / "warehouse.duckdb", whole)) as connection:
        kept_up = worked_out(connection)
        refresh_all(connection, compiled_project())
        assert worked_out(connection) == kept_up
        assert connection.sql("from landed.extractions where late_hours > 71").fetchall()

    unread, needed_rows = [], summaries.needed_rows

    def counting(build, connection):
        queries = needed_rows(build, connection)
        unread.extend(
            connection.sql(f"select unread_documents from ({queries['documents']})").fetchall()
        )
        return queries

    monkeypatch.setattr(summaries, "ROW_GROUP", 100)
    for out, choice in [(tmp_path, counting), (whole, lambda *_: {})]:
        monkeypatch.setattr(summaries, "needed_rows", choice)
        cli("build", "--as-of", day(11), "--out", out)
    assert sum(count for (count,) in unread) > 150
    assert_same_marts(
        lambda name: published(tmp_path, f"from {name} order by all"),
        lambda name: published(whole, f"from {name} order by all"),
        compiled_project().marts,
    )
