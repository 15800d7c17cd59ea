"""Which characters of two values differ."""

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

MOST_EDITS = 1000


def differences(one: str, other: str) -> str:
    """Four offsets for each differing stretch: its start and end in one, then in the other."""
    # Values that share little are marked in one piece: their common letters are coincidences.
    most_edits = min(max(len(one), len(other)) // 2, MOST_EDITS)
    edits = Levenshtein.distance(one, other, score_cutoff=most_edits)
    if edits > most_edits:
        start = Prefix.similarity(one, other)
        end = Postfix.similarity(one[start:], other[start:])
        return f"{start} {len(one) - end} {start} {len(other) - end}"
    steps = Levenshtein.opcodes(one, other, score_hint=edits).as_list()
    return " ".join([f"{a} {b} {c} {d}" for tag, a, b, c, d in steps if tag != "equal"])
