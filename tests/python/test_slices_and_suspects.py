"""Slices of documents, rankings of runs, and labels that the runs agree against."""

import pandas as pd
import pytest
from scipy.stats import binomtest

import goldline
from support import issues, items, one, pick, published, row, rows_of, spec

IDS = [f"d{number:02}" for number in range(40)]


@pytest.fixture(scope="module")
def ranked():
    """Three runs that get the first 1, 3 and 20 documents wrong. d39 has a second field."""
    wrong = {"middle": 3, "best": 1, "worst": 20}
    documents = {
        "document_id": IDS,
        "Script Name": ['a "b"\\'] * 10 + ["latin"] * 25 + [" "] * 5,
        "file": [f"{name}.pdf" for name in IDS],
        "is_scan": [True] + [None] * 39,
        "model_version": "v1",
        "url": "https://example.com",
        "risk": ["high", "30%"] + ["0.5"] * 38,
    }
    return goldline.score(
        [
            row(name, "code", run if number < count else "x", run_id=run)
            for run, count in wrong.items()
            for number, name in enumerate(IDS)
        ],
        [row(name, "code", "x") for name in IDS] + [row("d39", "note", "y")],
        documents=pd.DataFrame(documents),
    )


def test_further_columns_are_slices(ranked):
    found = rows_of(ranked, "slice_accuracy", "run_id = 'worst'")
    assert [pick(r, "slice_name slice_value document_count correct_count") for r in found] == [
        ("is_scan", "true", 1, 0),
        ("is_scan", None, 39, 20),
        ("model_version", "v1", 40, 20),
        ("script_name", 'a "b"\\', 10, 0),
        ("script_name", "latin", 25, 15),
        ("script_name", None, 5, 5),
    ]
    assert issues(ranked)["unreadable_risk"] == 1


def test_a_run_has_a_mean_by_document_and_an_interval(ranked):
    run = one(ranked, "run_summary", "run_id = 'worst'")
    assert pick(run, "accuracy mean_document_accuracy") == pytest.approx((20 / 41, 19.5 / 40))
    wilson = binomtest(20, 41).proportion_ci(method="wilson")
    assert pick(run, "accuracy_low accuracy_high") == pytest.approx(wilson, abs=0.01)


def test_neighbours_are_compared_with_allowance_for_every_pair(ranked):
    close, far = rows_of(ranked, "run_comparisons")
    names = "run_id compare_to overall_verdict gate_result"
    assert pick(close, names) == ("best", "middle", "no_change", None)
    assert pick(far, names) == ("middle", "worst", "improved", None)
    assert far["p_value"] == pytest.approx(3 * binomtest(17, 17).pvalue, rel=0.01)
    assert len(ranked.value_changes) == 2 + 17
    assert len(ranked.gate_results) == len(ranked.gate_checks) == 0


def test_loads_merge_further_columns_and_a_repeat_only_adds_its_own(load, cli, tmp_path):
    batch = {name: [row(d, "code", "x") for d in IDS[:4]] for name in ("labels", "extractions")}
    listed = [{"document_id": name, "doc_class": "old"} for name in IDS[:4]]
    load(**batch, documents=listed)
    load(labels=[row("d00", "code", "y")], documents=[{"document_id": "d00", "doc_class": "new"}])
    wider = [document | {"language": "de", "supplier": "a"} for document in listed]
    load(**batch, documents=wider)
    assert "already there" in load(**batch, documents=wider).out
    load(documents=[{"document_id": "d00", "language": "fr", "supplier": ""}])
    cli("build", "--out", tmp_path)
    first = published(
        tmp_path,
        """select slice_value, doc_class, is_correct from document_slices
        join document_accuracy using (document_id) where document_id = 'd00' order by 1""",
    )
    assert [tuple(r.values()) for r in first] == [("a", "new", False), ("fr", "new", False)]


def test_suspect_labels_load_as_corrections(load, cli, tmp_path):
    answers = {
        "typo": ["12.50", "12.5", "$12.50", "99"],
        "absent": ["7", "7", "7", None],
        "named": ["5", "5", None, None],
        "gold": ["5", "5", None, None],
        "tied": ["5", "5", "99", "99"],
        "split": ["5", "5", "6", "6"],
        "alone": ["5", None, None, None],
    }
    labels = [row(name, "total", "99") for name in ("typo", "tied", "split", "alone")]
    labels += [row("absent", "total", None, revision=3), row("typo", "shop", "kept")]
    labels += [row("named", "total", "99", annotator_id=name) for name in "ab"]
    labels += [row("gold", "total", "99", annotator_id="a", source="customer_gold")]
    labels += items("table", {"name": "tea", "price": "30"}, {"name": "pie", "price": "4"})
    extractions = [
        row(name, "total", value, run_id=run)
        for name, values in answers.items()
        for run, value in zip("abcd", values, strict=True)
    ]
    for run in "ab":
        extractions += items("table", {"name": "tea", "price": "3"}, run_id=run)
    specs = [spec("total", "number"), spec("shop"), spec("items.name"), spec("items.price")]
    load(labels=labels, extractions=extractions, field_specs=specs)
    cli("build", "--out", tmp_path)
    suspects = published(tmp_path, "from suspect_labels order by document_id")
    names = "document_id expected_value run_count supporting_run_count source revision"
    assert [pick(suspect, names) for suspect in suspects] == [
        ("absent", None, 3, 1, "analyst_audit", 4),
        ("gold", "99", 2, 0, None, None),
        ("named", "99", 2, 0, "customer_gold", 1),
        ("table", "30", 2, 0, None, None),
        ("typo", "99", 3, 1, "analyst_audit", 1),
    ]

    load(
        labels=[
            row(*pick(suspect, "document_id field_name suggested_value"), is_correction=True)
            | {name: suspect[name] for name in ("source", "revision")}
            for suspect in suspects
            if suspect["source"]
        ]
    )
    cli("build", "--out", tmp_path)
    verdicts = published(
        tmp_path,
        """select document_id, label_basis, outcome from field_verdicts
        where run_id = 'a' and document_id in ('absent', 'named', 'typo')
            and expected_value is not null order by all""",
    )
    assert [tuple(verdict.values()) for verdict in verdicts] == [
        ("absent", "audited", "correct"),
        ("named", "audited", "correct"),
        ("typo", "audited", "correct"),
        ("typo", "audited", "missed"),
    ]
    left = published(tmp_path, "from suspect_labels order by document_id")
    assert [suspect["document_id"] for suspect in left] == ["gold", "table"]


def test_one_run_cannot_outvote_a_label_by_its_rules_or_a_correction():
    labels = [row(name, "total", "99") for name in ("ruled", "corrected", "outvoted")]
    labels += [row("corrected", "total", "98", is_correction=True)]
    extractions = [
        row(name, "total", "5", run_id="production", rule_id="sum")
        for name in ("ruled", "corrected", "outvoted")
    ]
    extractions += [row("outvoted", "total", "5", run_id="new", rule_id="sum")]
    with goldline.score(extractions, labels) as scores:
        suspects = scores.suspect_labels.to_pylist()
    assert [pick(suspect, "document_id run_count") for suspect in suspects] == [("outvoted", 2)]
