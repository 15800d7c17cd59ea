"""Writes the seeds of currencies, scale words and units. Run it with no arguments.

Most words come from Unicode CLDR (Unicode License v3, copyright Unicode, Inc.), through Babel.
The tables here add what CLDR lacks, and settle the words on which its languages disagree.
"""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path

from babel import Locale
from babel.core import get_global
from babel.numbers import get_currency_name, get_territory_currencies
from babel.units import format_unit

Pairs = Iterable[tuple[str, str]]

SEEDS = Path(__file__).parents[2] / "seeds/reference"
LOCALE_NAMES = """
    en_US en_GB en_IN en_CA en_AU en_ZA en_SG de_DE de_CH de_AT fr_FR fr_CA fr_CH es_ES es_MX es_AR
    es_CO es_CL es_PE pt_BR pt_PT it_IT nl_NL sv_SE da_DK nb_NO fi_FI pl_PL cs_CZ hu_HU ro_RO el_GR
    ru_RU uk_UA tr_TR ar_SA ar_AE ar_EG he_IL fa_IR hi_IN th_TH vi_VN id_ID ms_MY ja_JP ko_KR
    zh_Hans_CN zh_Hant_TW"""
LOCALES = [Locale.parse(name) for name in LOCALE_NAMES.split()]
IN_USE_BETWEEN = date(2022, 1, 1), date(2025, 12, 31)
# One count for each plural form.
COUNTS = [1, 2, 5, 11, 100, 1.5]

DOLLARS = "AUD BBD BMD BND BSD BZD CAD FJD GYD HKD JMD KYD LRD NAD NZD SBD SGD SRD TTD TWD USD XCD"
PESOS = "ARS CLP COP CUP DOP MXN UYU"
CURRENCY_WORDS = {
    DOLLARS: "$, dollar, dollars, dólar, dólares, dollari, доллар, доллара, долларов, "
    "دولار, ドル, 달러",
    PESOS: "$, peso, pesos",
    "EGP FKP GBP GIP SHP": "£, pound, pounds",
    "DKK ISK NOK SEK": "kr, krone, kroner, kronen",
    "INR LKR MUR NPR PKR": "rs, ₨, rupee, rupees, रु, रुपये, रुपए",
    "CNY JPY": "¥",
    "CNY HKD TWD": "元",
    "CAD NIO": "c$",
    "KPW KRW": "₩, won",
    "MDL RON": "lei, leu",
    "AED MAD": "dh, dhs, dirham, dirhams, درهم",
    "IRR OMR QAR SAR YER": "﷼, rial, rials, riyal, riyals, ريال",
    "BHD DZD IQD JOD KWD LYD RSD TND": "dinar, dinars, دينار",
    "CHF XAF XOF XPF": "franc, francs",
    "XAF XOF": "cfa, fcfa, f cfa",
    "BYN RUB": "руб, рубль, рубля, рублей, ruble, rubles, rouble, roubles",
    "AUD": "au$, aud $",
    "BDT": "৳, taka",
    "BRL": "$, real, reais",
    "CAD": "cad $",
    "CHF": "fr, sfr, franken",
    "CNY": "rmb, yuan, 人民币",
    "CZK": "korun",
    "GBP": "pounds sterling",
    "HUF": "forint",
    "IDR": "rupiah",
    "ILS": "nis, shekel, shekels, ש״ח, שקל, שקלים",
    "JPY": "yen",
    "KRW": "원",
    "KZT": "₸",
    "MYR": "ringgit",
    "NGN": "₦, naira",
    "PEN": "sol, soles",
    "PHP": "peso, pesos",
    "PLN": "zl, złoty, złote, złotych",
    "SEK": "krona, kronor",
    "SGD": "s$",
    "THB": "baht, บาท",
    "TRY": "tl, lira",
    "TWD": "nt$",
    "UAH": "грн",
    "USD": "$us, us $, usd $, usd$, u$s, u.s. dollars",
    "VND": "đ, vnđ, đồng",
    "ZAR": "rand",
}

SCALE_WORDS = {
    "3": "k, thousands, tsd, mille, mil, ribu, rb, 千, ngàn",
    "5": "lakh, lakhs, lac, lacs",
    "6": "m, mn, mi, mio, mln, millions, millon, jt, 百万, 百萬, 백만",
    "7": "crore, crores, 千万, 千萬, 천만",
    "9": "md, mds, mrd, mil m, 十亿, 十億, 십억",
}
# Other languages give these another power.
ENGLISH_SCALE_WORDS = {
    "6": "mm",
    "9": "b, bn, bln, billion, billions",
    "12": "t, tn, trillion, trillions",
}
# Used for two powers, though these locales show only one.
UNSAFE_SCALE_WORDS = {"bio", "bill", "bil", "trilion"}

# The canonical unit: its name in CLDR, and more spellings.
UNITS = {
    "%": ("concentr-percent", "٪, pct, per cent"),
    "‰": ("concentr-permille", ""),
    "mg": ("mass-milligram", ""),
    "g": ("mass-gram", ""),
    "kg": ("mass-kilogram", "kgs, kilo, kilos"),
    "t": ("mass-tonne", "tonne, tonnes"),
    "ton": ("", "tons"),
    "oz": ("mass-ounce", ""),
    "lb": ("", "lbs"),
    "mm": ("length-millimeter", ""),
    "cm": ("length-centimeter", ""),
    "m": ("length-meter", ""),
    "km": ("length-kilometer", ""),
    "in": ("", "inch, inches"),
    "ft": ("", "foot, feet"),
    "yd": ("", "yard, yards"),
    "mi": ("", "mile, miles"),
    "m2": ("area-square-meter", "m², ㎡, sqm, sq m, qm"),
    "ft2": ("", "ft², sqft, sq ft, sq. ft, square feet"),
    "ha": ("", "hectare, hectares"),
    "acre": ("", "acres"),
    "m3": ("volume-cubic-meter", "m³, cbm"),
    "ml": ("volume-milliliter", ""),
    "cl": ("", ""),
    "l": ("volume-liter", "ltr"),
    "gal": ("", "gallon, gallons"),
    "kwh": ("energy-kilowatt-hour", ""),
    "min": ("duration-minute", "mins"),
    "h": ("duration-hour", "hr, hrs"),
    "day": ("duration-day", ""),
    "week": ("duration-week", ""),
    "month": ("duration-month", ""),
    "year": ("duration-year", "yr, yrs"),
    "pcs": ("", "pc, piece, pieces, stk, stück"),
    "unit": ("", "units"),
    "ea": ("", "each"),
    "bp": ("", "bps"),
} | dict.fromkeys(
    ["wh", "mwh", "gwh", "w", "kw", "kva", "v", "kv", "hz", "°c", "°f", "km/h", "mph", "m/s", "gb"],
    ("", ""),
)


def normalized(word: str) -> str:
    """The word as the parser looks it up."""
    word = "".join(letter for letter in word if unicodedata.category(letter) != "Cf")
    word = unicodedata.normalize("NFC", word).replace("İ", "i").lower().replace("ς", "σ")
    word = re.sub("[\u2010-\u2015]", "-", word).replace("\u2019", "'").replace("\uffe5", "¥")
    return " ".join(word.split()).strip(" .")


def listed(table: dict[str, str]) -> set[tuple[str, str]]:
    return {
        (word, meaning)
        for meanings, words in table.items()
        for meaning in meanings.split()
        for word in words.split(", ")
        if word
    }


def undisputed(pairs: Pairs) -> dict[str, str]:
    meanings = defaultdict(set)
    for word, meaning in pairs:
        meanings[word].add(meaning)
    return {word: min(found) for word, found in meanings.items() if word and len(found) == 1}


def codes_of(territory: str | None) -> list[str]:
    return get_territory_currencies(str(territory), *IN_USE_BETWEEN)


def cldr_currencies(codes: set[str]) -> Iterator[tuple[str, str]]:
    for code in codes:
        yield normalized(Locale("en").currency_symbols.get(code, code)), code
    for locale in LOCALES:
        for code in {*codes_of(locale.territory), "USD", "EUR", "GBP", "JPY", "CNY"}:
            yield normalized(locale.currency_symbols.get(code, code)), code
        for code in {*codes_of(locale.territory), "USD", "EUR"}:
            for count in [None, *COUNTS]:
                yield normalized(get_currency_name(code, count, locale)), code


def cldr_scales() -> Iterator[tuple[str, str]]:
    for locale in LOCALES:
        for forms in locale.compact_decimal_formats.values():
            for patterns in forms.values():
                for size, pattern in patterns.items():
                    if found := re.fullmatch("(0+)([^0;]+)", normalized(pattern.pattern)):
                        yield normalized(found[2].replace("'", "")), str(len(size) - len(found[1]))


def cldr_units() -> Iterator[tuple[str, str]]:
    for unit, (name, _) in UNITS.items():
        for locale in LOCALES if name else []:
            for count in COUNTS:
                for text in (
                    format_unit(count, name, "long", locale=locale),
                    format_unit(count, name, "short", locale=locale),
                ):
                    if found := re.fullmatch(r"[0-9.,]+([^0-9()]+)", normalized(text)):
                        yield normalized(found[1]), unit


def write(name: str, header: str, rows: Iterable[tuple[str, ...]]) -> None:
    with (SEEDS / f"goldline_{name}.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows([header.split(), *sorted(rows)])


def main() -> None:
    english = dict(listed(ENGLISH_SCALE_WORDS))
    scales = {
        word: power
        for word, power in undisputed(cldr_scales()).items()
        if word not in english.keys() | UNSAFE_SCALE_WORDS
        and not re.fullmatch("[a-z]{1,2}", word)
        and (" " not in word or word.startswith("mil "))
    } | dict(listed(SCALE_WORDS))

    codes = {code for place in get_global("territory_currencies") for code in codes_of(place)}
    currencies = listed(CURRENCY_WORDS) | {
        (word, code)
        for word, code in cldr_currencies(codes)
        if word != code.lower() and word not in scales and not re.search("[0-9()]", word)
    }

    taken = {*scales, *english, *dict(currencies), *(code.lower() for code in codes)}
    units = {
        word: unit
        for word, unit in undisputed(cldr_units()).items()
        if word not in taken and not re.fullmatch("[a-z]{1,2}", word)
    } | dict(listed({unit: f"{unit}, {words}" for unit, (_, words) in UNITS.items()}))

    signless = codes - {code for _, code in currencies}
    signs = [(code, word) for word, code in currencies] + [(code, "") for code in signless]
    write("currencies", "currency_code symbol", signs)
    write("scale_words", "word power_of_ten", scales.items())
    write("english_scale_words", "word power_of_ten", english.items())
    write("units", "word unit", units.items())


if __name__ == "__main__":
    main()
