import random
from datetime import date, datetime, timedelta
from decimal import Decimal

import pytest
from rapidfuzz.distance import Levenshtein

import goldline
from support import one, outcomes, pick, row, rows_of, spec, value_cases

CASES, TABLES = value_cases()


@pytest.fixture(scope="module")
def verdicts():
    return {v["field_name"]: v for v in goldline.score(**TABLES).field_verdicts.to_pylist()}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case_gets_its_outcome(verdicts, case):
    assert verdicts[case["name"]]["outcome"] == case["outcome"], case


def judge(pairs, *rule, **more):
    """Whether each pair is correct."""
    labels, extractions = (
        [row(number, "field", pair[side]) for number, pair in enumerate(pairs)] for side in (0, 1)
    )
    found = outcomes(goldline.score(extractions, labels, [spec("field", *rule, **more)]))
    return [found[str(number)] == "correct" for number in range(len(pairs))]


def test_dates_in_any_form_are_the_day_that_python_wrote():
    chance = random.Random(1)
    forms = ["%d/%m/%Y", "%d.%m.%y", "%A, %B %d, %Y", "%d-%b-%y", "%Y%m%d", "%a %d %b %Y 09:30 PM"]
    days = [date(1969, 1, 1) + timedelta(chance.randrange(36500)) for _ in range(600)]
    shifts = [chance.randint(-3, 3) for _ in days]
    pairs = [
        ((day + timedelta(shift)).isoformat(), day.strftime(chance.choice(forms)))
        for day, shift in zip(days, shifts, strict=True)
    ]
    assert judge(pairs, "date", "within_days", 2, date_order="dmy") == [abs(s) <= 2 for s in shifts]


def test_percent_limits_agree_with_decimal_arithmetic():
    chance = random.Random(2)
    numbers = []
    for _ in range(600):
        truth = Decimal(chance.randrange(-(10**9), 10**9)).scaleb(-chance.randrange(4, 7))
        nudge = chance.choice([-1, 0, 1]) * Decimal("1e-12")
        numbers.append((truth, truth * (1 + chance.choice([-1, 1]) * Decimal("0.025")) + nudge))
    expected = [abs(got - truth) * 100 <= abs(truth) * Decimal("2.5") for truth, got in numbers]
    pairs = [(f"{truth:f}", f"{got:,f} EUR") for truth, got in numbers]
    assert judge(pairs, "number", "within_percent", "2.5") == expected
    assert 100 < sum(expected) < 500


@pytest.mark.parametrize(("length", "count"), [(20, 400), (1500, 60), (20_000, 4)])
def test_similarity_agrees_with_rapidfuzz(length, count):
    chance = random.Random(length)
    letters = "abcdeé東😀"
    pairs = []
    for number in range(count):
        text = chance.choices(letters, k=length)
        edited = list(text)
        for _ in range(chance.randrange(length // 4 if number % 2 else length // 20 + 1)):
            place = chance.randrange(len(edited))
            edited[place : place + chance.randrange(2)] = chance.choices(
                letters, k=chance.randrange(2)
            )
        pairs.append(("".join(text), "".join(edited)))
    pairs.append((pairs[0][0], pairs[1][0]))
    expected = [10 * Levenshtein.distance(a, b) <= max(len(a), len(b)) for a, b in pairs]
    assert judge(pairs, "string", "similarity", "0.9") == expected
    assert any(expected) and not all(expected)


def test_reasons_say_what_happened():
    cases = {
        "3 days off": ("date", "2025-03-04", "7 March 2025"),
        "1 day off": ("date", "2025-03-04", "2025-03-03"),
        "ambiguous_date": ("date", "2025-03-04", "03/04/2025"),
        "other_currency": ("number", "$5", "€5"),
        "0.25 off": ("number", "1,000", "1000.25"),
        "unparseable": ("number", "5", "five"),
        "label_unparseable": ("number", "five", "5"),
        "outside_taxonomy": ("category", "net 30", "soon"),
        "2 edits off": ("string", "form", "from"),
        "equivalent": ("boolean", "yes", "TRUE"),
    }
    scores = goldline.score(
        [row("d", name, case[2]) for name, case in cases.items()],
        [row("d", name, case[1]) for name, case in cases.items()],
        [spec(name, case[0]) for name, case in cases.items()],
        taxonomy=[
            {"field_name": "outside_taxonomy", "value": "30 days", "canonical_value": "Net 30"}
        ],
    )
    assert {v["field_name"]: v["reason"] for v in rows_of(scores, "field_verdicts")} == {
        name: name for name in cases
    }
    assert "date_order" in one(scores, "field_verdicts", "reason = 'ambiguous_date'")["message"]
    parsed = one(scores, "field_verdicts", "reason = '3 days off'")
    assert pick(parsed, "expected_parsed extracted_parsed") == ("2025-03-04", "2025-03-07")


def test_taxonomy_maps_by_class_and_keeps_null_words():
    terms = [("None", "no renewal", None), ("std", "net 30", None), ("std", "net 60", "sow")]
    pairs = {"none": ("no renewal", "NONE"), "msa": ("net 30", "Std"), "sow": ("net 30", "std")}
    scores = goldline.score(
        [row(name, "terms", pair[1]) for name, pair in pairs.items()],
        [row(name, "terms", pair[0]) for name, pair in pairs.items()],
        [spec("terms", "category")],
        documents=[{"document_id": name, "doc_class": name} for name in pairs],
        taxonomy=[
            {
                "field_name": "terms",
                "value": value,
                "canonical_value": canonical,
                "doc_class": scope,
            }
            for value, canonical, scope in terms
        ],
    )
    assert outcomes(scores) == {"none": "correct", "msa": "correct", "sow": "wrong"}


TYPED = [
    (1250.5, "1,250.50", True),
    (1, "1.0", True),
    ("$7", 7.0, True),
    (123, "00123", False),
    (3000000, "3M", False),
    (1, "yes", False),
    (12, "12.5", False),
    (True, "Yes", True),
    (False, "0", True),
    (True, "no", False),
    (date(2024, 3, 12), "12 March 2024", True),
    (date(2024, 3, 12), "20240312", True),
    (date(2024, 4, 3), "03/04/2024", False),
    (datetime(2024, 3, 12, 9, 40), "March 12, 2024 09:40", True),
    (datetime(2024, 3, 12, 9, 40), datetime(2024, 3, 12, 10, 40), False),
    ("1.0", "1", False),
]


@pytest.mark.parametrize("rule", [("string", "exact"), ("string",), ("category",)])
@pytest.mark.parametrize("is_list", [False, True])
def test_a_typed_cell_is_compared_by_value_in_any_field(rule, is_list):
    found = judge(TYPED, *rule, is_list=is_list)
    assert found == [case[2] for case in TYPED]
