import random
import runpy
from datetime import date, timedelta

import pytest
from babel.dates import format_date, format_skeleton, get_date_format

import goldline
from support import ROOT, outcomes, read_table, row, rows_of, spec

LOCALES = runpy.run_path(ROOT / "scripts/word_lists/date_words.py")["LOCALES"].split()
LABELLED = "expected_value is not null"

SAME_DAY = """12 de março de 2024|12 mrt. 2024|12 марта 2024 г.|12 MART 2024|2024. 03. 12.|12MAR24
2024年3月12日(火)|2024年03月12日09:40|2024年3月12日 午後3時5分|24년 3월 12일|3月12日2024年|12 Mar '24
令和6年3月12日|R6.3.12|中華民國113年3月12日|民國113/03/12|12 มี.ค. 2567|12 มีนาคม พ.ศ. 2567
ngày 12 tháng 3 năm 2024|12 MAR/MARS 2024|12 MAR/MARS 24|20240312T094000Z|12 mars 2024 à 9h40
12 آذار 2024|12 ΜΑΡΤΙΟΥ 2024|March 12, 2024 at 9:40 p.m. EST|Tue, 12 Mar 2024 09:40:00 +0100
12032024|12 / 03 / 2024|09:40 12/03/2024|12/03/2024 09.40|12.03.2024 г.|mar. 12/03/2024"""

# A label, and a text that a careless reader would take for it.
DIFFERENT = [
    ("2012-03-24", "24년 3월 12일"),
    ("2024-12-03", "3月12日2024年"),
    ("2012-03-06", "R6.3.12"),
    ("2006-03-12", "令和6年3月12日"),
    ("2067-03-12", "12 มี.ค. 67"),
    ("2024-10-12", "12 listopada 2024"),
    ("2024-11-12", "12 listopada 2024"),
    ("2012-03-01", "1 - 12 March"),
    ("2012-03-01", "March 1-12"),
    ("2012-03-01", "1 March - 12"),
    ("2024-12-01", "1-12/2024"),
    ("2024-12-01", "1 a 12 2024"),
    ("2024-03-12", "12.03.2024 - 15.03"),
    ("2024-03-12", "to 12 March 2024"),
    ("2024-03-12", "SO-2024-03-12"),
    ("2024-04-12", "12 mar/apr 2024"),
    ("2024-05", "mar a mayo 2024"),
    ("2014-03-12", "12 mars à 14"),
    ("2010-03-12", "3月12日 10"),
    ("2020-05-12", "12,5.20"),
    ("2024-03", "March 24"),
    ("2027-08-01", "August 2027"),
]
SAME = [("2024-03-12", text) for line in SAME_DAY.splitlines() for text in line.split("|")] + [
    ("2019-05-01", "令和元年5月1日"),
    ("2024-11-12", "12 تشرين الثاني 2024"),
    ("2024-04-16", "mar. 16 avr. 2024"),
    ("2024-03", "民國113年3月"),
    ("2027-08", "August 2027"),
    ("08/2027", "2027年8月"),
]


def formatted_by_babel():
    """A locale, its date order, a day or month, and how the locale writes it."""
    chance = random.Random(1)
    for locale in LOCALES:
        short = get_date_format("short", locale).pattern
        order = "mdy" if short.startswith("M") else "dmy"
        for month in range(1, 13):
            day = date(chance.randrange(1970, 2068), month, 1) + timedelta(chance.randrange(28))
            for width in ("short", "medium", "long", "full"):
                # Nothing in 24/03/12 shows that the year comes first.
                if not (width == "short" and short.startswith("yy")):
                    yield locale, order, day.isoformat(), format_date(day, width, locale)
            yield locale, order, f"{day:%Y-%m}", format_skeleton("yMMMM", day, locale=locale)


FORMATTED = list(formatted_by_babel())


@pytest.fixture(scope="module")
def scores():
    cases = [("dmy", *pair) for pair in SAME + DIFFERENT] + [case[1:] for case in FORMATTED]
    labels, extractions = (
        [row(" | ".join(case), case[0], case[side]) for case in dict.fromkeys(cases)]
        for side in (1, 2)
    )
    specs = [spec(order, "date", date_order=order) for order in ("dmy", "mdy")]
    return goldline.score(extractions, labels, specs)


def test_spellings_of_one_date_match(scores):
    found = outcomes(scores, LABELLED)
    assert [pair for pair in SAME if found[" | ".join(("dmy", *pair))] != "correct"] == []


def test_ranges_and_lookalikes_do_not_match(scores):
    found = outcomes(scores, LABELLED)
    assert [pair for pair in DIFFERENT if found[" | ".join(("dmy", *pair))] != "wrong"] == []


def test_what_babel_writes_is_that_date_or_unparsed(scores):
    verdicts = {v["document_id"]: v for v in rows_of(scores, "field_verdicts", LABELLED)}
    missed = [case for case in FORMATTED if verdicts[" | ".join(case[1:])]["outcome"] != "correct"]
    assert {verdicts[" | ".join(case[1:])]["reason"] for case in missed} == {"unparseable"}
    # These languages use the same words for different months.
    assert {case[0] for case in missed} == {"cs", "hr", "pl"}
    assert len(missed) < 0.01 * len(FORMATTED)


@pytest.mark.parametrize("seed", ["date", "boolean"])
def test_a_word_has_one_meaning(seed):
    rows = read_table(ROOT / f"seeds/reference/goldline_{seed}_words.csv")
    assert len({entry["word"] for entry in rows}) == len(rows)
