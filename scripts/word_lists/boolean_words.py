"""Writes the seed goldline_boolean_words.

The words are written by hand: Babel does not ship CLDR's yes and no strings.
"""

import csv

from date_words import SEED as DATE_SEED
from date_words import normalized

SEED = DATE_SEED.with_name("goldline_boolean_words.csv")

# True, then false. A bare cross is in neither: it means yes on one form and no on another.
WORDS = {
    "digits": ("1, 1.0", "0, 0.0"),
    "tick marks": (
        "☑, ☒, ⊠, ✓, ✔, ✅, 🗸, 🗹, √, [x], (x), [✓], [✔]",
        "☐, □, ◻, ⬜, [ ], [], ( )",
    ),
    "OCR services": (
        ":selected:, selected, checked, ticked, filled_checkbox",
        ":unselected:, unselected, not_selected, not selected, unchecked, not checked, unticked, "
        "unfilled_checkbox",
    ),
    "Arabic": ("نعم", "لا"),
    "Bengali": ("হ্যাঁ", "না"),
    "Bulgarian, Serbian": ("да", "не"),
    "Chinese": ("是, 是的", "否, 不是"),
    "Croatian, Romanian, Slovene": ("da", "ne, nu"),
    "Czech, Slovak": ("ano, áno", "ne, nie"),
    "Danish, Norwegian, Swedish": ("ja, sand, sann, sant", "nej, nei, falsk, usann, falskt"),
    "Dutch": ("ja, waar", "nee, neen, onwaar"),
    "English": ("true, yes, y", "false, no, n"),
    "Estonian, Finnish": ("jah, kyllä, tosi", "ei, epätosi"),
    "Filipino": ("oo", "hindi"),
    "French": ("oui, vrai", "non, faux"),
    "German": ("ja, wahr", "nein, falsch"),
    "Greek": ("ναι", "όχι, οχι"),
    "Hebrew": ("כן", "לא"),
    "Hindi": ("हाँ, हां", "नहीं"),
    "Hungarian": ("igen, igaz", "nem, hamis"),
    "Indonesian, Malay": ("ya", "tidak"),
    "Italian": ("sì, si, vero", "no, falso"),
    "Japanese": ("はい", "いいえ"),
    "Korean": ("예, 네", "아니요, 아니오"),
    "Latvian, Lithuanian": ("jā, taip", "nē, ne"),
    "Persian, Urdu": ("بله, ہاں", "نه, خیر, نہیں"),
    "Polish": ("tak, prawda", "nie, fałsz"),
    "Portuguese": ("sim, verdadeiro", "não, nao, falso"),
    "Russian": ("да, истина", "нет, ложь"),
    "Spanish, Catalan": ("sí, si, verdadero", "no, falso"),
    "Tamil": ("ஆம்", "இல்லை"),
    "Thai": ("ใช่", "ไม่ใช่, ไม่"),
    "Turkish": ("evet, doğru", "hayır, hayir, yanlış"),
    "Ukrainian": ("так", "ні"),
    "Vietnamese": ("có", "không"),
}

if __name__ == "__main__":
    rows = {
        (normalized(word), meaning)
        for pair in WORDS.values()
        for meaning, words in zip(("true", "false"), pair, strict=True)
        for word in words.split(", ")
    }
    with SEED.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows([("word", "meaning"), *sorted(rows)])
