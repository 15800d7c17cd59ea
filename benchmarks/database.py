"""A million rows from and to a PostgreSQL on this machine: `python benchmarks/database.py`."""

import tempfile
import time
from pathlib import Path

import duckdb
import pyarrow.parquet as pq

import generate
from goldline.database.address import Address
from goldline.database.publish import publish
from goldline.database.snapshot import read_snapshot
from goldline.engine.build import Build
from postgres_server import create_tables, execute, running_server


def timed(work: str, function, *arguments):
    start = time.perf_counter()
    result = function(*arguments)
    print(f"| {work} | {time.perf_counter() - start:.1f} s |", flush=True)
    return result


def read(url: str) -> int:
    with Build({"as_of_date": "2026-06-30"}) as build:
        return len(read_snapshot(Address(url, "public"), build, lambda _: None, {})["extractions"])


def main(folder: Path, url: str) -> None:
    generate.fields(folder, 100_000, labelled_every=100)
    create_tables(url, **{file.stem: pq.read_table(file) for file in folder.glob("*.parquet")})
    execute(url, "analyze")
    Build().close()  # compiles the project, if need be
    print("| work | time |\n|---|---|")
    whole = timed("Reading 1M extractions", read, url)
    execute(
        url,
        """create table documents as
        select document_id, date '2026-06-30' - row_number() over ()::int % 365 as processed_at
        from extractions group by document_id; analyze""",
    )
    needed = timed("Reading those that are needed, of a year with 1% labelled", read, url)

    marts = folder / "marts.duckdb"
    with duckdb.connect(marts) as connection:
        connection.execute(f"""create table verdicts as
            select document_id, field_name, value as expected, value as extracted,
                'production' as run_id, 'correct' as outcome, date '2026-06-30' as processed_date,
                hash(value) % 100 / 100 as confidence, 1 as tp
            from '{folder}/extractions.parquet'""")
    for work in ("Publishing 1M rows of nine columns", "Replacing them"):
        timed(work, publish, duckdb.connect(), marts, Address(url, "goldline"))
    print(f"\n{needed:,} of {whole:,} extractions were needed.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, running_server() as server:
        main(Path(scratch), server + "postgres")
