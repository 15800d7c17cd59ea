"""The lasting warehouse, on generated data: `python benchmarks/nights.py [DOCUMENTS_A_DAY]`.

A night loads a day's documents and extractions with the labels of the last draw, and builds.
"""

import shutil
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

import duckdb

import contenders as ours
import generate
from run import Benchmarks, _elsewhere, measure, report

TONIGHT = date(2026, 7, 1)
BATCH_DAYS = 30


def goldline(out: Path, *arguments) -> None:
    ours._call(sys.executable, "-m", "goldline", *arguments, "--out", out)


def batch(folder: Path, day: Path, **queries: str) -> Path:
    """Queries may read `produced(first, last)`: the documents of those days before tonight.

    Each day has the values of the generated `day`, under ids whose order says nothing of their age.
    """
    shutil.rmtree(folder, ignore_errors=True)
    connection = generate._connect(folder, seed=1)
    for table in ("labels", "extractions"):
        connection.read_parquet(str(day / f"{table}.parquet")).create_view(table)
    connection.execute(f"""
        create macro produced(first, last) as table
        select template, left(md5(template || age), 16) as document_id,
            date '{TONIGHT}' - age::int + to_seconds(draw(document_id, 1, 86000)) as processed_at
        from (select distinct document_id as template from labels), range(last, first + 1) ages(age)
    """)
    return generate._write(connection, folder, **queries)


def production(first: int, last: int) -> dict[str, str]:
    return {
        "documents": f"""select document_id, 'invoice' as doc_class, processed_at
            from produced({first}, {last}) order by processed_at""",
        "extractions": f"""
            select produced.document_id, field_name, value,
                1 - draw(produced.document_id || field_name, 2, 1000) / 1e4 as confidence,
                processed_at + interval 1 minute as extracted_at
            from produced({first}, {last}) as produced
            join extractions on template = extractions.document_id
            order by processed_at, produced.document_id""",
    }


def audits(out: Path, first: int, last: int) -> str:
    """A query for the labels of the documents that were drawn from those days."""
    with duckdb.connect(out / "marts.duckdb", read_only=True) as marts:
        [(drawn,)] = marts.sql("select list(document_id) from audit_queue").fetchall()
    return f"""select produced.document_id, field_name, value
        from produced({first}, {last}) as produced
            join labels on template = labels.document_id
        where produced.document_id in (select unnest({drawn}))"""


def history(folder: Path, day: Path, days: int) -> Path:
    """A warehouse of so many days, loaded by the month and audited, and tonight's batch."""
    out, files = folder / "out", folder / "batch"
    goldline(out, "load", shutil.copytree(day, files, ignore=shutil.ignore_patterns("*.parquet")))
    for first in range(days + 1, 1, -BATCH_DAYS):
        last = max(first - BATCH_DAYS + 1, 2)
        goldline(out, "load", batch(files, day, **production(first, last)))
        goldline(out, "build", "--as-of", TONIGHT - timedelta(last - 1))
    goldline(out, "load", batch(files, day, labels=audits(out, days + 1, 3)))
    goldline(out, "build", "--as-of", TONIGHT - timedelta(1))
    batch(files, day, labels=audits(out, 2, 2), **production(1, 1))
    return folder


def night(folder: Path):
    out = shutil.copytree(folder / "out", folder / "tonight", dirs_exist_ok=True)

    def work():
        goldline(out, "load", folder / "batch")
        goldline(out, "build", "--as-of", TONIGHT)

    return work


def bare_copy(folder: Path):
    def work():
        with tempfile.TemporaryDirectory() as out, duckdb.connect(f"{out}/copy.duckdb") as copy:
            copy.execute("set enable_progress_bar = false")
            for file in folder.glob("*.parquet"):
                copy.read_parquet(str(file)).create(file.stem)

    return work


def main(root: Path, daily: int = 20_000) -> None:
    data = Benchmarks(root).data
    large = data(generate.fields, 500_000)
    mine, bare = measure(ours.command, "load", large), measure(bare_copy, large)
    report("`load`, 5M values", mine, "DuckDB copies the two files", bare, 1 / 4)
    day = data(generate.fields, daily)
    year, month = (measure(night, _elsewhere(history, root / f"{n}", day, n)) for n in (365, 30))
    report(f"a night of {daily:,} documents, after a year", year, "after a month", month, 1 / 2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *map(int, sys.argv[1:]))
