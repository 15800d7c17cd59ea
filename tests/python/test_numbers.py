"""How numbers are read: written-out cases, and generated amounts as Babel formats them."""

import random
import re
import runpy
from decimal import Decimal
from pathlib import Path

import pytest
from babel import numbers

import goldline
from support import row, rows_of, spec

SCRIPT = Path(__file__).parents[2] / "scripts/word_lists/number_words.py"
LOCALES = runpy.run_path(str(SCRIPT))["LOCALES"]
# From this power of ten, a locale writes what reads as another in English: "2 B", "2 M".
ENGLISH_LETTERS_FROM = {"es_MX": 12, "es_PE": 12, "id_ID": 9}

READ = {
    "1.740,-": "1740",
    "$15.000.-": "15000",
    "Rs. 1,740/-": "1740",
    "Fr. 740.-": "740",
    "S/.85": "85",
    "85€40": "85.4",
    "1.285 € 40": "1285.4",
    "1½": "1.5",
    "½ m2": "0.5 m2",
    "-¾": "-0.75",
    "2 3/8 in": "2.375 in",
    "40 m": "40 m",
    "40 mm": "40 mm",
    "40MM": "40 mm",
    "40 m²": "40 m2",
    "40 ft": "40 ft",
    "40 Ft": "40",
    "2,5 Kilogramm": "2.5 kg",
    "1.2 million kWh": "1200000 kwh",
    "1.5M": "1500000",
    "1.5m": "1500000",
    "$5 mm": "5000000",
    "5 m €": "5000000",
    "$1.2T": "1200000000000",
    "2 billion": "2000000000",
    "2 Billionen": "2000000000000",
    "R$ 2 bilhões": "2000000000",
    "2 biliões": "2000000000000",
    "3 mil euros": "3000",
    "3 mil millones de euros": "3000000000",
    "4,2 millions d'euros": "4200000",
    "4,2 Md€": "4200000000",
    "4.2亿元": "420000000",
    "3만원": "30000",
    "₹4.2 crore": "42000000",
    "5 US-Dollar": "5",
    "85,00 руб.": "85",
    "19 percent": "19",
    "19‰": "19 ‰",
    "1,250.00Cr": "1250 cr",
    "1,250.00 EUR Dr.": "1250 dr",
    "CR $1,250.00": "1250 cr",
    "500 IDR": "500",
}
UNREAD = [
    *["1/2", "1 1/25", "1.5½", "½5", "⅓", "10²", "85€4", "85,10€40", "$5 kg", "5 kg CR", "CR 5 DR"],
    *["2,5 billions", "5 mil. Kč", "5 mil.", "Rp 2 M", "2 bilion", "1億2000万", "kg", "CR"],
]
# Each is set against a typed number in a string field.
CODES = {"R12": 12, "ALL 5": 5, "+49 171 234": 49171234, "3M": 3000000, "1½": 1.5, "5 kg": 5}
AMOUNTS = {"USD 12": 12, "RM9.90": 9.9, "12 €": 12, "7%": 7, "(1,200)": -1200}


def generated():
    """(text, decimal mark, amount), with amounts that every format writes without rounding."""
    chance = random.Random(3)
    for locale in LOCALES:
        mark = numbers.get_decimal_symbol(locale)
        own = numbers.get_territory_currencies(locale.territory)[0]
        for code in [own, own, "USD", "EUR"]:
            amount = Decimal(chance.randrange(-(10**9), 10**9)).scaleb(-chance.choice([0, 2]))
            yield numbers.format_decimal(amount, locale=locale), mark, amount
            for form in ["standard", "accounting", "name"]:
                options = {"locale": locale, "currency_digits": False, "format_type": form}
                yield numbers.format_currency(amount, code, **options), mark, amount
        for power in range(2, ENGLISH_LETTERS_FROM.get(str(locale), 14) - 1):
            amount = Decimal(chance.randrange(11, 100) * 10**power)
            options = {"locale": locale, "fraction_digits": 2}
            for form in ["short", "long"]:
                text = numbers.format_compact_decimal(amount, format_type=form, **options)
                yield text, mark, amount
            yield numbers.format_compact_currency(amount, own, **options), mark, amount


GENERATED = list(generated())


@pytest.fixture(scope="module")
def verdicts():
    fields = {(text, "."): ("0", text) for text in [*READ, *UNREAD]}
    fields |= {(text, mark): ("0", text) for text, mark, _ in GENERATED}
    fields |= {(text, "string"): (number, text) for text, number in (CODES | AMOUNTS).items()}
    names = {".": "point", ",": "comma", "string": "string"}
    labels, extractions = (
        [row(str(at), names[key[1]], fields[key][side]) for at, key in enumerate(fields)]
        for side in (0, 1)
    )
    specs = [spec("point", "number"), spec("comma", "number", decimal_mark=","), spec("string")]
    scores = goldline.score(extractions, labels, specs)
    keys = list(fields)
    extracted = rows_of(scores, "field_verdicts", "extracted_value is not null")
    return {keys[int(verdict["document_id"])]: verdict for verdict in extracted}


def reading(verdict):
    return None if verdict["error_kind"] == "unparseable" else verdict["extracted_parsed"]


def test_written_forms_are_read_or_left_alone(verdicts):
    expected = READ | dict.fromkeys(UNREAD)
    assert {text: reading(verdicts[text, "."]) for text in expected} == expected


def test_a_code_in_a_string_field_is_not_a_number(verdicts):
    matched = {text for text in CODES | AMOUNTS if verdicts[text, "string"]["outcome"] == "correct"}
    assert matched == set(AMOUNTS)


def test_what_babel_writes_is_read_right_or_not_at_all(verdicts):
    found = [(text, amount, reading(verdicts[text, mark])) for text, mark, amount in GENERATED]
    # A number with a unit matches no bare amount.
    read = [case for case in found if re.fullmatch("[-0-9.]+", case[2] or "")]
    assert [case for case in read if Decimal(case[2]) != case[1]] == []
    assert len(read) > 0.85 * len(found)
