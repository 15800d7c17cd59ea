"""A month of operation against PostgreSQL, on generated invoices.

    python examples/month_on_postgres.py postgresql://USER@HOST/DATABASE FOLDER

It makes the schemas example_production and example_goldline there. `produce` stands in for your
extraction system and `annotate` for your annotators. All the rest is Goldline's commands.
"""

import argparse
import csv
import random
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

from adbc_driver_postgresql import dbapi

MONTH_END = date(2026, 6, 30)
BAD_RELEASE = date(2026, 6, 21)  # from this day, half the totals are wrong
DOCUMENTS_A_DAY = 60
TABLES = """
    create schema example_production;
    set search_path = example_production;
    create table documents (
        document_id text, customer_id text, doc_class text, processed_at timestamptz, url text);
    create table extractions (document_id text, field_name text, value text, confidence float8);
    create table field_specs as select * from (values
        ('invoice_number', 'string'), ('issue_date', 'date'), ('total', 'number')
    ) as specs(field_name, field_type);
    create table sla_targets as select 'acme' as customer_id, 0.95 as threshold;
    create table settings as select 'data_note' as name, 'Generated example data.' as value"""


def printed_on(document_id: str) -> dict[str, str]:
    """What someone who opens the document would read."""
    draw = random.Random(document_id)
    return {
        "invoice_number": f"INV-{draw.randrange(10**6)}",
        "issue_date": str(date(2026, 5, draw.randint(1, 31))),
        "total": f"{draw.uniform(10, 5000):.2f}",
    }


def produce(cursor, day: date) -> None:
    draw, documents, extractions = random.Random(str(day)), [], []
    for number in range(DOCUMENTS_A_DAY):
        name = f"{day}-{number}"
        documents.append((name, f"{day} 12:00Z", f"https://documents.example/{name}.pdf"))
        misread = printed_on(f"not {name}")
        for field, value in printed_on(name).items():
            is_wrong = draw.random() < (0.5 if field == "total" and day >= BAD_RELEASE else 0.01)
            confidence = draw.uniform(0.5 if is_wrong else 0.8, 1)
            extractions.append((name, field, misread[field] if is_wrong else value, confidence))
    cursor.executemany(
        "insert into documents values ($1, 'acme', 'invoice', $2::timestamptz, $3)", documents
    )
    cursor.executemany("insert into extractions values ($1, $2, $3, $4)", extractions)


def annotate(sheet: Path) -> None:
    with sheet.open(newline="", encoding="utf-8-sig") as file:
        blank = csv.DictReader(file)
        header, rows = blank.fieldnames, [row | printed_on(row["document_id"]) for row in blank]
    with sheet.open("w", newline="", encoding="utf-8") as file:
        filled = csv.DictWriter(file, header)
        filled.writeheader()
        filled.writerows(rows)


def goldline(*arguments: object, accept: tuple[int, ...] = (0,)) -> None:
    code = subprocess.run([sys.executable, "-m", "goldline", *map(str, arguments)]).returncode
    if code not in accept:
        sys.exit(code)


def play(url: str, folder: Path, days: int) -> None:
    out = folder / "out"
    publishing = ["--out", out, "--publish-to", url, "--publish-schema", "example_goldline"]
    with dbapi.connect(url, autocommit=True) as connection, connection.cursor() as cursor:
        cursor.executescript(TABLES)
        for days_left in reversed(range(days)):
            day = MONTH_END - timedelta(days_left)
            produce(cursor, day)

            morning = day + timedelta(1)
            print(f"\n=== {morning} ===", flush=True)
            goldline("load", url, "--from-schema", "example_production", "--out", out)
            goldline("build", *publishing, "--as-of", morning)
            goldline("alerts", out, accept=(0, 1))  # add --notify URL to page someone

            audits = folder / "audits" / str(morning)
            goldline("queue", out, "--output", audits / "labels" / "queue.csv")
            for sheet in (audits / "labels").glob("*.csv"):
                annotate(sheet)
            goldline("load", audits, "--out", out)

    print("\n=== Month end ===", flush=True)
    goldline("build", *publishing, "--as-of", morning)
    goldline("alerts", out, accept=(0, 1))
    month = ["--customer", "acme", "--month", f"{MONTH_END:%Y-%m}"]
    goldline("statement", out, *month, "--output", folder / "statement.html")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("url")
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--days", type=int, default=30, choices=range(1, 31), metavar="N", help="only the last N"
    )
    play(**vars(parser.parse_args()))
