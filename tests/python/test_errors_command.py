"""What the terminal shows of a build's errors."""

import csv
import io
import re

import pytest

from goldline.spreadsheets import safe_cell
from support import row, write_tables


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        *((text, f"'{text}") for text in ["=1+1", "+A1", "-1+A1", "@SUM(A1)", " =1", "\tx"]),
        *((text, text) for text in ["-12.50", "a=b", "a; b", "2025-03-31"]),
        ("a;=1", "a;'=1"),
        (None, ""),
    ],
)
def test_a_cell_is_never_a_formula(value, cell):
    assert safe_cell(value) == cell


def test_errors_are_ranked_and_listed(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("goldline.cli.errors.PAGE_ROWS", 7)
    wrong = {"good": {"code": 1, "name": 0}, "bad": {"code": 10, "name": 30}}
    extractions = [
        row(f"d{number:02}", field, '=é,\n"\x1b' if number < count else "x", run_id=run)
        for run, counts in wrong.items()
        for field, count in counts.items()
        for number in range(40)
    ]
    labels = [row(f"d{number:02}", field, "x") for field in wrong["bad"] for number in range(40)]
    folder = write_tables(tmp_path / "in", labels=labels, extractions=extractions)
    shown = cli("run", folder, "--out", tmp_path).out
    assert re.search(r"good +40 +98.7% .* real *\n +bad +40 +50.0%", shown)
    assert re.search(r"bad +name +30 +75.0% +25.0% *\n +bad +code +10 +25.0% +75.0%", shown)

    text = cli("errors", tmp_path).out
    assert len(text.splitlines()) == 1 + 41
    assert "\x1b" not in text
    written = cli("errors", tmp_path, "--run", "bad", "--field", "name", "--format", "csv").out
    assert [
        (error["document_id"], error["extracted_value"])
        for error in csv.DictReader(io.StringIO(written))
    ] == [(f"d{number:02}", "'=é,\n\"\x1b") for number in range(30)]
    assert len(cli("errors", tmp_path, "--document", "d39").out.splitlines()) == 1
    assert "nearest are: name" in cli("errors", tmp_path, "--field", "nme", expect=2).err
