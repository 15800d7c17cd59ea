"""Each scenario is a document with one or two fields, and all go through one build."""

import pytest

import goldline
from support import issues, one, outcomes, row, rows_of, spec

GOLD, HITL, FAKE = ({"source": name} for name in ("customer_gold", "hitl_confirmed", "synthetic"))
FIX = {"is_correction": True}
EARLY, LATE = "2025-01-01 10:00:00", "2025-01-02 10:00:00"


def by(annotator, when=None):
    return {"annotator_id": annotator, "labeled_at": when}


# name: (labels, extractions, outcomes of the fields a and codes, basis)
SCENARIOS = {
    "gold outranks audit": ([("a", "x", GOLD), ("a", "y", {})], [("a", "x", {})], "correct", "audited"),
    "gold says absent": ([("a", None, GOLD), ("a", "y", {})], [("a", "y", {})], "spurious", "audited"),
    "audit fills in for gold": ([("codes", "k", GOLD), ("a", "y", {})], [("a", "y", {})], "correct missed", "audited"),
    "synthetic never fills in": ([(None, None, {}), ("a", "y", FAKE)], [("a", "y", {})], "spurious", "audited"),
    "synthetic alone": ([("a", "y", FAKE)], [("a", "y", {})], "correct", "synthetic"),
    "review judges only its rows": ([("a", "y", HITL)], [("a", "y", {}), ("codes", "k", {})], "correct", "review_queue"),
    "a correction is no audit": ([("a", "y", HITL), ("a", "z", GOLD | {"is_correction": True})], [("a", "y", {})], "wrong", "review_queue"),
    "complete review": ([("codes", "k", HITL | {"is_complete": True})], [("a", "y", {})], "missed spurious", "review_queue"),
    "odd flag is partial": ([("a", "y", {"is_complete": "maybe"})], [], "missed", "review_queue"),
    "highest revision": ([("a", "x", {"revision": 10}), ("a", "y", {"revision": 9})], [("a", "y", {})], "wrong", "audited"),
    "revision replaces a list": ([("codes", "k", {"revision": 1}), ("codes", "m", {"revision": 1}), ("codes", "k", {"revision": 2})], [("codes", "k", {})], "correct correct_absent", "audited"),
    "revised to nothing": ([("a", "x", {"revision": 1}), (None, None, {"revision": 2})], [], "correct_absent", "audited"),
    "latest label": ([("a", "x", by("p", LATE)), ("a", "y", by("p", EARLY))], [("a", "y", {})], "wrong", "audited"),
    "latest across zones": ([("a", "x", by("p", "2025-01-01T23:00:00-08:00")), ("a", "y", by("p", "2025-01-02 03:00:00"))], [("a", "x", {})], "correct", "audited"),
    "a correction replaces": ([("a", "x", {}), ("a", "y", {"is_correction": True})], [("a", "x", {})], "wrong", "audited"),
    "majority": ([("a", "x", by("p", EARLY)), ("a", " X", by("q", EARLY)), ("a", "y", by("r", LATE))], [("a", "x", {})], "correct", "audited"),
    "tie goes to latest": ([("a", "x", by("p", EARLY)), ("a", "y", by("q", LATE))], [("a", "y", {})], "correct", "audited"),
    "blind beats a correction": ([("a", "x", by("p", EARLY)), ("a", "y", by("q", LATE) | FIX)], [("a", "y", {})], "wrong", "audited"),
    "blind silence beats a correction": ([(None, None, by("p", EARLY)), ("a", "y", by("q", LATE) | FIX)], [("a", "y", {})], "spurious", "audited"),
    "a majority beats blind": ([("a", "x", by("p", LATE)), ("a", "y", by("q") | FIX), ("a", "y", by("r") | FIX)], [("a", "y", {})], "correct", "audited"),
    "review never fills in": ([(None, None, {}), ("a", "y", HITL), ("codes", "k", HITL)], [("a", "y", {}), ("codes", "k", {})], "spurious spurious", "audited"),
    "review fills in a partial audit": ([("codes", "k", {"is_complete": False}), ("a", "y", HITL)], [("a", "y", {})], "correct missed", "review_queue"),
    "majority says absent": ([("a", "x", by("p", LATE)), (None, None, by("q")), (None, None, by("r"))], [("a", "x", {})], "spurious", "audited"),
    "agreeing lists count once": ([("codes", "k", by("p")), ("codes", "k", by("q"))], [("codes", "k", {})], "correct correct_absent", "audited"),
    "any alternative": ([("a", "x", {}), ("a", "y", {})], [("a", "y", {})], "correct", "audited"),
    "alternatives are one label": ([("a", "x", {}), ("a", "y", {})], [], "missed", "audited"),
    "identical rows count once": ([("a", "x", {})] * 2, [("a", "x", {})] * 2, "correct", "audited"),
    "most confident is judged": ([("a", "x", {})], [("a", "x", {"confidence": 0.2}), ("a", "y", {"confidence": 0.9})], "spurious wrong", "audited"),
    "a blank beside a value": ([("a", "x", {})], [("a", "n/a", {"confidence": 1}), ("a", "x", {})], "correct", "audited"),
    "first revision": ([("a", "x", {})], [("a", "y", {"revision": 1}), ("a", "x", {"revision": 2})], "wrong", "audited"),
    "first revision had nothing": ([("a", "x", {})], [(None, None, {"revision": 1}), ("a", "x", {"revision": 2})], "missed", "audited"),
    "first delivery": ([("a", "x", {})], [("a", None, {"extracted_at": EARLY}), ("a", "x", {"extracted_at": LATE})], "missed", "audited"),
}  # fmt: skip


@pytest.fixture(scope="module")
def scores():
    labels, extractions = (
        [
            row(name, field, value, **more)
            for name, s in SCENARIOS.items()
            for field, value, more in s[side]
        ]
        for side in (0, 1)
    )
    extractions += [extraction | {"run_id": "rerun"} for extraction in extractions]
    return goldline.score(extractions, labels, [spec("a"), spec("codes", is_list=True)])


@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario(scores, name):
    where = f"run_id = 'production' and document_id = '{name}'"
    assert outcomes(scores, where)[name] == SCENARIOS[name][2]
    assert one(scores, "document_accuracy", where)["label_basis"] == SCENARIOS[name][3]


def test_other_runs_are_judged_on_their_last_delivery(scores):
    found = outcomes(scores, "run_id = 'rerun' and document_id like 'first%'")
    assert list(found.values()) == ["correct"] * 3


def test_resolved_labels_are_counted_and_disputes_listed(scores):
    found = issues(scores)
    assert (found["accepted_alternative"], found["replaced_label"]) == (2, 7)
    assert found["outranked_label"] == 5
    winners = rows_of(scores, "label_disputes", "is_winner")
    assert {winner["document_id"]: winner["answer"] for winner in winners} == {
        "majority": "x",
        "tie goes to latest": "y",
        "blind beats a correction": "x",
        "blind silence beats a correction": None,
        "a majority beats blind": "y",
        "majority says absent": None,
    }


def test_the_most_specific_spec_in_force_wins():
    documents = {
        "general": ("other", "north", "2025-01-01"),
        "class": ("sow", "north", "2025-01-01"),
        "customer": ("sow", "south", "2025-01-01"),
        "later": ("other", "north", "2025-06-01"),
        "undated": ("other", "north", None),
    }
    scores = goldline.score(
        [row(name, "n", "105") for name in documents],
        [row(name, "n", "100") for name in documents],
        [
            spec("n", "number"),
            spec("n", "number", "within_amount", 5, doc_class="sow"),
            spec("n", "number", "within_amount", 4, customer_id="south"),
            spec("n", "number", "within_percent", 5, valid_from="2025-06-01"),
        ],
        documents=[
            {"document_id": name, "doc_class": kind, "customer_id": customer, "processed_at": day}
            for name, (kind, customer, day) in documents.items()
        ],
    )
    wrong = {name for name, outcome in outcomes(scores).items() if outcome == "wrong"}
    assert wrong == {"general", "customer"}


def test_a_class_without_specs_is_scored_on_every_field_seen():
    labels = [row(1, "name", "Acme"), row(1, "tags", "a"), row(1, "tags", "b"), row(2, None, None)]
    extractions = [
        row(1, "name", "ACME"),
        row(1, "tags", "b"),
        row(1, "extra", "x"),
        row(2, "other", ""),
    ]
    assert outcomes(goldline.score(extractions, labels)) == {
        "1": "correct correct missed spurious",
        "2": "correct_absent",
    }


def test_scope_starts_from_the_labels():
    scores = goldline.score(
        [row("unlabelled", "a", "x"), row("dated", "a", "x", run_id="all")],
        [row(name, "a", "x") for name in ("dated", "in set", "dated in set")],
        documents=[
            {"document_id": name, "processed_at": EARLY} for name in ("dated", "dated in set")
        ],
        eval_sets=[{"eval_set": "v1", "document_id": name} for name in ("in set", "dated in set")],
        runs=[{"run_id": "silent", "eval_set": "v1"}],
    )
    covered = {(d["run_id"], d["document_id"]) for d in rows_of(scores, "document_accuracy")}
    assert covered == {
        *(("production", name) for name in ("dated", "dated in set")),
        *(("silent", name) for name in ("in set", "dated in set")),
        *(("all", name) for name in ("dated", "in set", "dated in set")),
    }


def test_odd_values_are_counted_and_never_stop_a_build():
    scores = goldline.score(
        [
            row("d", "n", "1", confidence="high"),
            row("d", "n", "1", confidence="0.5"),
            row("d", "unknown", "1"),
            row(None, "n", "1"),
            row("d", None, "1"),
            row("stranger", "n", "1", span_start="1.5"),
        ],
        [row("d", "n", "one", labeled_at="epoch"), row(None, "n", "1"), row("d", "unknown", "1")],
        [spec("n", "number")],
    )
    assert issues(scores) == {
        "unreadable_confidence": 1,
        "extraction_not_judged": 1,
        "field_not_in_contract": 2,
        "missing_document_id": 2,
        "missing_field_name": 1,
        "extraction_out_of_scope": 1,
        "unparseable_label": 1,
        "unreadable_labeled_at": 1,
    }
    assert all(issue["message"] for issue in rows_of(scores, "input_issues"))


def test_annotators_who_share_the_fields_out_do_not_outvote_each_other():
    answers = {"a": "1", "b": "2", "c": "3"}
    extractions = [row(d, f, v) for d in ("shared", "stated") for f, v in answers.items()]
    labels = [row("shared", f, v, annotator_id=f) for f, v in answers.items()]
    labels += [row("stated", f, v, annotator_id=f, is_complete=True) for f, v in answers.items()]
    scores = goldline.score(extractions, labels)
    assert outcomes(scores) == {
        "shared": "correct correct correct",
        "stated": "spurious spurious spurious",
    }
    assert not rows_of(scores, "annotator_disagreements", "document_id = 'shared'")


def test_a_field_labelled_again_later_is_no_list():
    labels = [
        row("d", "a", "old", labeled_at="2025-03-01"),
        row("d", "a", "new", labeled_at="2025-03-02"),
    ]
    assert outcomes(goldline.score([row("d", "a", "new")], labels)) == {"d": "correct"}


def test_ids_that_nearly_match_are_shown():
    ids = {"inv2": "inv2.pdf", "inv1": "INV1", "123": "123.0", "7": "scans/7", "same": "same"}
    scores = goldline.score(
        [row(other, "a", "x") for other in [*ids.values(), "inv90"]],
        [row(labelled, "a", "x") for labelled in [*ids, "inv9"]],
    )
    [found] = rows_of(scores, "input_issues", "issue_type = 'document_id_nearly_matches'")
    assert (found["row_count"], found["example"]) == (4, '"123" in labels, "123.0" in extractions')
