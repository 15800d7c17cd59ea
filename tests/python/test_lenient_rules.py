"""The rules that overlook formatting, and the names that a field goes by."""

import string
import unicodedata

import pytest

import goldline
from support import items, outcomes, published, row, rows_of, spec, write_tables

# rule: (label, extraction, whether they match)
PAIRS = {
    "loose": [
        ("Balance -5", "balance 5", False),
        ("-$5 fee", "$5 fee", False),
        ("Dose .5 ml", "Dose 5 ml", False),
        ("Bay 4 / 2", "bay 4/2", True),
        ("5 % off", "5% OFF", True),
        ("Lot 1,000", "Lot 1000", False),
        ("PO-12", "PO 12", True),
        ("€5 fee", "$5 fee", False),
        ("東京都、港区", "東京都 港区", True),
        *(
            (f"{word}{mark}b", f"{word}b", unicodedata.category(mark).startswith("P"))
            for word in "aé"
            for mark in string.punctuation
        ),
    ],
    "alphanumeric": [
        ("+44 (20) 7946", "44207946", True),
        ("...", "---!", False),
        ("é1", "e1", False),
    ],
    "contains": [
        ("30", "30.5 days", False),
        ("5", "owes -5", False),
        ("net 30", "net 300", False),
        ("Ann", "(Ann's)", True),
        ("港区", "東京都港区", True),
        ("a.c", "abc", False),
    ],
    "normalized": [("ｶﾞｽ", "ガス", True), ("m²", "m2", False)],
    "auto": [
        ("(5.00) USD", "5.00 USD", False),
        ("007", "7", False),
        ("1e3", "1000", False),
        ("€5", "$5", False),
        ("yes", "true", False),
        ("Acme, Inc.", "ACME INC", True),
        ("AB-12", "AB12", False),
        ("2024-03-12 09:40", "12 March 2024 10:40", False),
    ],
}
CASES = {
    f"{rule} {n}": (rule, *pair) for rule, pairs in PAIRS.items() for n, pair in enumerate(pairs)
}


@pytest.mark.parametrize("is_list", [False, True])
def test_formatting_is_overlooked_and_digits_are_not(is_list):
    specs = [spec(r, "auto" if r == "auto" else "string", r, is_list=is_list) for r in PAIRS]
    labels, extractions = (
        [row(name, case[0], case[side]) for name, case in CASES.items()] for side in (1, 2)
    )
    found = outcomes(goldline.score(extractions, labels, specs), "reason <> 'absent'")
    assert {name: found[name] == "correct" for name in CASES} == {n: c[3] for n, c in CASES.items()}


def test_an_error_names_the_strictest_rule_that_would_clear_it():
    cases = [
        ("Acme", "ACME", "normalized"),
        ("Holt & Vale", "Holt&Vale.", "loose"),
        ("020 7946 0958", "02079460958", "alphanumeric"),
        ("12345.67", "1234567", None),
        ("4/2", "4.2", None),
        ("a.b@example.com", "ab@example.com", None),
        ("Acme", "Acne", None),
    ]
    labels, extractions = ([row(n, "f", c[side]) for n, c in enumerate(cases)] for side in (0, 1))
    scores = goldline.score(extractions, labels, [spec("f", "string", "exact")])
    assert [(v["error_kind"], v["cleared_by"]) for v in rows_of(scores, "field_verdicts")] == [
        ("formatting_only" if rule else "other_text", rule) for _, _, rule in cases
    ]


def test_aliases_and_the_star_spec_hold_in_a_frozen_set(cli, tmp_path):
    labels = [row("d", "seller", "Acme"), row("d", "town", "St. Ives")]
    labels += items("d", {"n": 1, "p": 2}, {"n": 3, "p": 4}, group="rows")
    extractions = [row("d", "vendor", "ACME"), row("d", "town", "St Ives"), row("d", "more", "x")]
    extractions += items("d", {"n": 1, "p": 4}, {"n": 3, "p": 4}, group="lines")
    specs = [
        spec("company", aliases="vendor | seller"),
        spec("*", "string", "loose", is_required=False),
        *(spec(f"lines.{c}", "number", is_list=True, aliases=f"rows.{c}") for c in "np"),
    ]
    tables = {
        "labels": labels,
        "extractions": [given | {"run_id": "r"} for given in extractions],
        "eval_sets": [{"eval_set": "v1", "document_id": "d"}],
        "runs": [{"run_id": "r", "eval_set": "v1"}],
    }
    for today in (specs, [spec("other")]):
        write_tables(tmp_path / "in", field_specs=today, **tables)
        cli("run", tmp_path / "in", "--out", tmp_path)
        query = "select field_name, outcome, is_required from field_verdicts order by all"
        assert [tuple(found.values()) for found in published(tmp_path, query)] == [
            ("company", "correct", True),
            ("lines.n", "correct", True),
            ("lines.n", "correct", True),
            ("lines.p", "correct", True),
            ("lines.p", "wrong", True),
            ("more", "spurious", False),
            ("town", "correct", False),
        ]


def test_an_alias_that_two_fields_claim_is_refused():
    with pytest.raises(goldline.InputError, match='alias "b" also names the field "b"'):
        goldline.score([], [row("d", "a", "x")], [spec("a", aliases="b"), spec("b")])


@pytest.mark.parametrize("specs", [None, [spec("company"), spec("city"), spec("n")]])
def test_an_alias_is_suggested_where_values_agree(specs):
    labels = [row(n, f, f"{f} {n}") for n in range(6) for f in ("company", "city", "n")]
    extractions = [row(n, "vendor", f"Company {n}") for n in range(5)]
    extractions += [row(n, f, f"n {n}") for n in range(6) for f in ("n", "place")]
    scores = goldline.score(extractions, labels, specs)
    [found] = rows_of(scores, "input_issues", "issue_type = 'alias_suggested'")
    assert found["example"] == '"company" in labels, "vendor" in extractions'
