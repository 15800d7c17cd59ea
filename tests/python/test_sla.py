import random
from datetime import date, timedelta

import pytest

import goldline
from support import one, pick, published, row, rows_of, write_tables

AS_OF = date(2025, 3, 31)
METRICS = ["accuracy", "accuracy_with_absent", "precision", "recall", "f1", "document_accuracy"]
PAIRS = {"c": ("x", "x"), "w": ("x", "y"), "m": ("x", None), "s": (None, "y"), "a": (None, None)}


def operation(documents):
    """Tables from (class, processed_at, a letter of PAIRS for each field, label details)."""
    tables = {"labels": [], "extractions": [], "documents": []}
    for number, (doc_class, moment, letters, *details) in enumerate(documents):
        tables["documents"].append(
            {"document_id": number, "doc_class": doc_class, "processed_at": moment}
        )
        for field, letter in enumerate(letters):
            tables["labels"].append(row(number, f"f{field}", PAIRS[letter][0], **dict(*details)))
            tables["extractions"].append(row(number, f"f{field}", PAIRS[letter][1]))
    return tables


def recomputed(documents, metric):
    c, w, m, s, a = ("".join(documents).count(letter) for letter in "cwmsa")
    part, whole = {
        "accuracy": (c, c + w + m + s),
        "accuracy_with_absent": (c + a, c + w + m + s + a),
        "precision": (c, c + w + s),
        "recall": (c, c + w + m),
        "f1": (2 * c, 2 * c + 2 * w + m + s),
        "document_accuracy": (sum(set(d) <= set("ca") for d in documents), len(documents)),
    }[metric]
    return part / whole if whole else None


def test_windows_equal_a_day_by_day_recomputation():
    chance = random.Random(4)
    documents = [
        (
            chance.choice("pq"),
            AS_OF - timedelta(chance.choice([*range(-5, 60), *range(120, 230)])),
            "".join(chance.choices("cccccwmsa", k=3)),
        )
        for _ in range(600)
    ]
    change = date(2025, 2, 1)
    targets = [{"threshold": 0.6, "metric": metric, "min_documents": 10} for metric in METRICS]
    targets += [target | {"window_days": 7, "valid_from": change} for target in targets]
    scores = goldline.score(**operation(documents), sla_targets=targets, as_of_date=AS_OF)
    windows, fields = rows_of(scores, "sla_daily"), rows_of(scores, "sla_field_daily")
    assert len(windows) == 2 * 6 * 186
    assert len(fields) == 3 * sum(window["document_count"] > 0 for window in windows)
    for window in windows + fields:
        length = 7 if window["as_of_date"] >= change else 30
        inside = [
            letters[int(window["field_name"][1])] if "field_name" in window else letters
            for doc_class, day, letters in documents
            if doc_class == window["doc_class"] and 0 <= (window["as_of_date"] - day).days < length
        ]
        assert pick(window, "document_count value") == (
            len(inside),
            recomputed(inside, window["metric"]),
        )
    assert {window["status"] for window in windows} == {"insufficient", "red", "yellow", "green"}
    shares = scores.sql(
        "select sum(error_share) as total from sla_field_status group by doc_class, metric"
    )
    assert shares["total"].to_pylist() == pytest.approx([1] * 12)


@pytest.fixture(scope="module")
def scores():
    documents = [
        *(("march", f"2025-03-{day}", "c") for day in ("01", "02", "31")),
        ("zones", "2025-03-31T20:00:00-08:00", "c"),
        ("zones", "2025-04-01T01:00:00+02:00", "c"),
        *[("perfect", AS_OF, "c" * 10)] * 30,
        *[("exactly", AS_OF, "c" * 19 + "w")] * 200,
        *[("green", AS_OF, "cc")] * 100,
        *[
            ("unaudited", AS_OF, "c", {"source": source})
            for source in ("synthetic", "hitl_confirmed")
        ],
        ("unaudited", AS_OF, "c", {"source": "customer_gold", "is_correction": True}),
        ("crashed", None, "m"),
        ("stale", "2025-03-10", "c"),
        ("free", AS_OF, "c"),
    ]
    documents += [
        ("just red", AS_OF, "c" * 23 + "ww" if n < 26 else "c" * 24 + "w") for n in range(100)
    ]
    classes = {document[0] for document in documents} - {"free"} | {"empty"}
    targets = [{"doc_class": doc_class, "threshold": 0.95} for doc_class in classes]
    return goldline.score(**operation(documents), sla_targets=targets, as_of_date=AS_OF)


@pytest.mark.parametrize(
    ("doc_class", "expected"),
    {
        "march": (2, 1, "insufficient", 0),
        "zones": (1, 1, "insufficient", 0),
        "perfect": (30, 1, "yellow", 0),
        "just red": (100, 0.9496, "red", 0),
        "exactly": (200, 0.95, "yellow", 0),
        "green": (100, 1, "green", 0),
        "unaudited": (0, None, "insufficient", 0),
        "crashed": (0, None, "insufficient", 1),
        "empty": (0, None, "insufficient", 0),
        "free": (1, 1, "no_target", 0),
    }.items(),
)
def test_status(scores, doc_class, expected):
    found = one(scores, "sla_status", f"doc_class = '{doc_class}'")
    assert pick(found, "document_count value status unplaced_document_count") == expected


def test_alerts_are_sentences_that_agree_with_the_status(scores):
    assert "94.9%" in one(scores, "alerts", "alert_type = 'sla_breach'")["message"]
    assert one(scores, "alerts", "alert_type = 'unplaced_documents'")["doc_class"] == "crashed"
    assert one(scores, "alerts", "alert_type = 'stale_sample'")["doc_class"] == "stale"
    assert one(scores, "alerts", "alert_type = 'thin_sample' and doc_class = 'empty'")


def test_sample_sizes(scores, cli):
    sizes = [goldline.required_sample_size(0.95, margin) for margin in (0.02, 0.01, 0.05)]
    assert sizes == [457, 1825, 73]
    assert cli("sample-size", "--target-accuracy", "95%", "--margin", "0.01").out.startswith(
        "1825 "
    )
    cli("sample-size", "--margin", "0", expect=2)
    names = "required_samples required_documents labelled_documents shortfall"
    assert pick(one(scores, "sample_sizes", "doc_class = 'empty'"), names) == (457, 457, 0, 457)
    perfect = one(scores, "sample_sizes", "doc_class = 'perfect'")
    assert pick(perfect, names) == (457, 457, 30, 427)
    assert perfect["achieved_margin"] == pytest.approx(1.959964 * (0.95 * 0.05 / 30) ** 0.5)
    assert perfect["highest_promisable_threshold"] == pytest.approx(0.8865, abs=1e-4)
    assert one(scores, "sample_sizes", "doc_class = 'exactly'")["shortfall"] == 0


def test_reported_figures_outlast_late_labels_reruns_and_backdating(cli, tmp_path):
    def build(documents, as_of, threshold=0.9):
        targets = [{"threshold": threshold, "min_documents": 1}]
        write_tables(tmp_path / "in", **operation(documents), sla_targets=targets)
        cli("run", tmp_path / "in", "--out", tmp_path, "--as-of", as_of)
        history = published(tmp_path, "from sla_history order by as_of_date, report_number")
        return [(h["as_of_date"].day, h["report_number"], h["value"]) for h in history]

    early = [("c", "2025-03-10", "c")]
    late = [*early, ("c", "2025-03-10", "w")]
    assert build(early, "2025-03-11") == build(early, "2025-03-11") == [(11, 1, 1)]
    assert build(late, "2025-03-12", 0.8) == [(11, 1, 1), (12, 1, 0.5)]
    [restated] = published(tmp_path, "from sla_restatements")
    assert pick(restated, "reported_value restated_value cause") == (1, 0.5, "target")
    assert build(late, "2025-03-11") == [(11, 1, 1), (11, 2, 0.5), (12, 1, 0.5)]
