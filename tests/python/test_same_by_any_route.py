"""One table gives the same verdicts in every format, in any zone, whole or in batches."""

import json
import os
import random
import subprocess
import sys
from datetime import date, datetime
from zoneinfo import ZoneInfo

import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import goldline
from support import published, row, spec, write_tables

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
BERLIN = ZoneInfo("Europe/Berlin")
SPECS = [
    spec("invoice_no", "string", "exact"),
    spec("weight", "number", decimal_mark=","),
    spec("count"),
    spec("due", "date"),
    spec("paid", "boolean"),
]
HEADERS = {"Invoice No": "invoice_no", "Weight": "weight", "count": "count", "due": "due", "paid": "paid"}  # fmt: skip
FILES = ["csv", "xlsx", "parquet", "jsonl"]
VERDICTS = "select run_id, document_id, field_name, outcome from field_verdicts"


def drawn(chance):
    return {
        "Invoice No": f"{chance.randrange(999):05}",
        "Weight": chance.randrange(1, 9999) / 1000,
        "count": float(chance.randrange(50)),
        "due": datetime(2025, chance.randint(1, 12), chance.randint(1, 28), tzinfo=BERLIN),
        "paid": chance.random() < 0.5,
    }


def typed_out(cell):
    """As a German annotator types it."""
    if isinstance(cell, float):
        return f"{cell:g}".replace(".", ",")
    return cell.date().isoformat() if isinstance(cell, datetime) else cell


@pytest.fixture(scope="module")
def table():
    """Labels, answers, and the outcome that each answer was made to have."""
    chance = random.Random(15)
    labels, answers, expected = [], [], set()
    for number in range(40):
        truth, other, answer = drawn(chance), drawn(chance), {"document_id": f"d{number}"}
        labels.append(answer | {header: typed_out(cell) for header, cell in truth.items()})
        for header, cell in truth.items():
            given = chance.choice([cell, cell, other[header], None])
            outcome = "missed" if given is None else "correct" if given == cell else "wrong"
            expected.add((f"d{number}", HEADERS[header], outcome))
            # Arithmetic leaves a float a step off.
            answer[header] = given * 0.1 * 10 if header == "Weight" and given else given
        answers.append(answer)
    return labels, answers, expected


def save(folder, form, answers):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"answers.{form}"
    if form == "csv":
        write_tables(folder, answers=[{k: typed_out(v) for k, v in a.items()} for a in answers])
    elif form == "parquet":
        pq.write_table(pa.Table.from_pylist(answers), path)
    elif form == "jsonl":
        path.write_text("".join(json.dumps(a, default=typed_out) + "\n" for a in answers))
    else:
        book = openpyxl.Workbook()
        for cells in [answers[0], *(answer.values() for answer in answers)]:
            book.active.append([c.date() if isinstance(c, date) else c for c in cells])
        book.save(path)


def by_run(verdicts):
    runs = {}
    for verdict in verdicts:
        run, *rest = verdict.values()
        runs.setdefault(run, set()).add(tuple(rest))
    return runs


def commands(zone, *lines):
    """In one process of their own, since DuckDB reads the zone once."""
    lines = [list(map(str, line)) for line in lines]
    script = f"from goldline.cli.main import main; assert not any(map(main, {lines}))"
    done = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"TZ": zone},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_frames_and_dicts(table):
    labels, answers, expected = table
    for form in (list, pd.DataFrame, pl.DataFrame):
        with goldline.score(form(answers), labels, SPECS) as scores:
            assert by_run(scores.sql(VERDICTS).to_pylist()) == {"production": expected}


def test_files_by_run_and_by_loads_under_two_zones(table, tmp_path):
    labels, answers, expected = table
    whole = write_tables(tmp_path / "whole", labels=labels, field_specs=SPECS)
    for form in FILES:
        save(whole / "extractions" / form, form, answers)
        save(tmp_path / "early/extractions" / form, form, answers[:20])
        save(tmp_path / "late/extractions" / form, form, answers[20:])
    # Half of each table comes before the specs, and half after.
    write_tables(tmp_path / "early", labels=labels[10:30])
    write_tables(tmp_path / "specs", field_specs=SPECS)
    write_tables(tmp_path / "late", labels=labels[:10] + labels[30:])
    out = ["--out", tmp_path / "loaded"]
    loads = [["load", tmp_path / name, *out] for name in ("early", "specs", "late", "early")]
    commands("Pacific/Auckland", ["run", whole, "--out", tmp_path / "run"])
    assert "already there, as load 1" in commands("America/Los_Angeles", *loads, ["build", *out])
    for name in ("run", "loaded"):
        assert by_run(published(tmp_path / name, VERDICTS)) == dict.fromkeys(FILES, expected)


def test_a_zoned_batch_is_known_again_under_another_zone(tmp_path):
    labels = [row("d", "a", "x", labeled_at=datetime(2025, 3, 4, tzinfo=BERLIN))]
    pq.write_table(pa.Table.from_pylist(labels), tmp_path / "labels.parquet")
    load = ["load", tmp_path, "--out", tmp_path / "out"]
    commands("Asia/Tokyo", load)
    assert "already there" in commands("UTC", load)
