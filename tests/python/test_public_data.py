"""Real systems against real labels. The expected figures are those that come with the data."""

import json

import pytest

import goldline
from support import (
    PUBLIC_DATA,
    needs_public_data,
    one,
    pick,
    published,
    rows_of,
    score_folder,
    spec,
)

pytestmark = needs_public_data
ABSENT = ("", "—", "n/a", "none", "null")
COUNTS = "total_tp total_fp total_fn"


def test_product_pages(cli, tmp_path):
    result = cli("run", PUBLIC_DATA / "product_pages", "--out", tmp_path)
    found = published(tmp_path, "from field_accuracy order by run_id, field_name")
    assert [pick(field, "tp fp fn") for field in found] == [
        *((132, 8, 8), (108, 20, 26), (96, 20, 39)),
        *((67, 7, 73), (76, 12, 58), (55, 14, 80)),
        *((134, 6, 6), (123, 11, 11), (111, 18, 24)),
    ]
    assert all(word in result.out for word in ("product_page", "zyte", "sku", "report.html"))


def test_wnut17():
    exact = rows_of(score_folder(PUBLIC_DATA / "wnut17"), "run_summary")
    assert [round(run["micro_f1"] * 100, 2) for run in exact] == [39.98, 40.78, 41.86]
    assert {run["total_docs"] for run in exact} == {1287}
    kinds = ["corporation", "creative-work", "group", "location", "person", "product"]
    text = score_folder(
        PUBLIC_DATA / "wnut17", field_specs=[spec(kind, "entity") for kind in kinds]
    )
    assert [pick(run, COUNTS) for run in rows_of(text, "run_summary")] == [
        (375, 412, 704),
        (391, 433, 688),
        (356, 261, 723),
    ]


def test_cord_receipts():
    assert pick(one(score_folder(PUBLIC_DATA / "cord_receipts"), "run_summary"), COUNTS) == (
        807,
        59,
        72,
    )


def test_bird_confidences():
    found = one(score_folder(PUBLIC_DATA / "bird_confidences"), "calibration_summary")
    assert pick(found, "ece brier auroc") == pytest.approx((0.014217, 0.131291, 0.858927), abs=1e-6)


def leaves(value):
    if isinstance(value, dict | list):
        inner = value.values() if isinstance(value, dict) else value
        return [leaf for part in inner for leaf in leaves(part)]
    return [] if value is None else [value]


def test_docubench_as_published(cli, tmp_path):
    folder = PUBLIC_DATA / "docubench"
    given = [
        leaf
        for file in (folder / "labels").iterdir()
        for leaf in leaves(json.loads(file.read_bytes()))
    ]
    assert len(given) == 4347
    absent = sum(str(leaf).strip().lower() in ABSENT for leaf in given)
    itself = one(goldline.score(folder / "labels", folder / "labels"), "run_summary")
    assert pick(itself, COUNTS) == (4347 - absent, 0, 0)

    cli("run", folder, "--out", tmp_path)
    runs = published(tmp_path, "from run_summary order by run_id")
    assert [run["run_id"] for run in runs] == ["extend", "gemini", "gpt"]
    same_number = "try_cast(expected_value as double) = try_cast(extracted_value as double)"
    assert not published(tmp_path, f"from field_verdicts where outcome = 'wrong' and {same_number}")
    for run in runs:
        results = [
            json.loads(file.read_bytes()) for file in (folder / "results" / run["run_id"]).iterdir()
        ]
        extracted = [leaf for result in results for leaf in leaves(result.get("data"))]
        blank = sum(str(leaf).strip().lower() in ABSENT for leaf in extracted)
        assert run["total_tp"] + run["total_fn"] == 4347 - absent
        assert run["total_tp"] + run["total_fp"] == len(extracted) - blank
