"""Writes the seed goldline_date_words.

Month and weekday names come from the Unicode CLDR (Unicode License v3), through Babel.
"""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from babel import Locale

SEED = Path(__file__).parents[2] / "seeds" / "reference" / "goldline_date_words.csv"

LOCALES = """
    ar ar_DZ ar_MA ar_SY bg bn ca cs da de de_AT de_CH el en en_AU en_GB es es_MX es_PE et fa fi fil
    fr fr_CA he hi hr hu id it ja ko lt lv ms nb nl pl pt pt_PT ro ru sk sl sr sr_Latn sv ta th tr
    uk ur vi zh zh_Hant
"""

# What CLDR lacks, or holds only inside its patterns.
MORE_MONTHS = {
    2: "febr",
    3: "maerz mrz",
    7: "juill",
    9: "setiembre",
}
MORE_WEEKDAYS = "tues weds thur thurs sonnabend"
ORDINALS = "st nd rd th er re e ème ten º ° o ro ste η ης го"
FILLERS = """
    the this of day on at am den der dem um le à de del el a la las les às em d il alle ore om op kl
    klo dnia r roku dne o v g gada m plkst pukul saat г год года году в р року о ngày năm lúc
    בשעה في को วันที่ เวลา ค.ศ 年 月 日 号 號 년 월 일 西暦 公元 西元
"""
# Added to a year of the era, these give the Gregorian year.
ERAS = {
    2018: "令和",
    1988: "平成",
    1925: "昭和",
    1911: "大正 民國 民国 中華民國 中华民国",
    1867: "明治",
    -543: "พ.ศ",
}
# Short weekdays that, beside a date, more often mean "until", "after" or "number".
NOT_WEEKDAYS = {"to", "til", "po", "pre", "pr", "no", "nr", "al", "tot", "dal", "min", "не"}


def normalized(name: str) -> str:
    """The name as the macro normalize_text leaves it, less a last full stop."""
    name = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    name = unicodedata.normalize("NFC", name).replace("İ", "i").lower()
    return name.replace("ς", "σ").replace("ß", "ss").replace("’", "'").rstrip(".")


def spellings(word: str) -> set[str]:
    """The word, and what capitals or a plain keyboard make of it."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
    plain = unicodedata.normalize("NFC", bare).translate(str.maketrans("ıłأإ", "ilاا"))
    return {word, word.replace("ı", "i"), plain}


def names(locale: Locale, unit: str) -> Iterator[tuple[int, str]]:
    for context in ("format", "stand-alone"):
        for width in ("wide", "abbreviated"):
            for number, name in getattr(locale, unit)[context][width].items():
                yield number, normalized(name)


def month_words(code: str) -> Iterator[tuple[int, str]]:
    for number, name in names(Locale.parse(code), "months"):
        # The macro reads numbered months, as in 3月 and tháng 3, by their markers.
        if re.search("[0-9月]", name):
            continue
        yield number, re.sub("^(de |d')", "", name)
        if code == "he":
            yield number, "ב" + name


def weekday_words(code: str) -> Iterator[str]:
    for _, name in names(Locale.parse(code), "days"):
        if code == "th":
            yield from (name, name + "ที่")
        elif not re.search("[0-9]", name):
            yield from re.split("[ .'-]+", name)


def rows() -> Iterator[tuple[str, str, int | None]]:
    months = defaultdict(set)
    weekdays = set(MORE_WEEKDAYS.split())
    for code in LOCALES.split():
        for number, word in month_words(code):
            for spelling in spellings(word):
                months[spelling].add(number)
        for word in weekday_words(code):
            if not re.fullmatch("[a-z]?", word):
                weekdays |= spellings(word) - NOT_WEEKDAYS
    for number, words in MORE_MONTHS.items():
        for word in words.split():
            months[word].add(number)

    others = dict.fromkeys(weekdays, "weekday")
    for kind, words in (("ordinal", ORDINALS), ("filler", FILLERS)):
        others |= dict.fromkeys(map(normalized, words.split()), kind)
    for word, numbers in months.items():
        # A word for different months in two languages is left out, so its dates never parse.
        if len(numbers) == 1:
            yield word, "month_or_weekday" if word in others else "month", min(numbers)
    yield from ((word, kind, None) for word, kind in others.items() if word not in months)
    yield from ((word, "era", years) for years, words in ERAS.items() for word in words.split())


if __name__ == "__main__":
    with SEED.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["word", "word_kind", "month_number", "era_offset"])
        for word, kind, number in sorted(rows(), key=lambda row: (row[1], row[2] or 0, row[0])):
            writer.writerow([word, kind, *((None, number) if kind == "era" else (number, None))])
