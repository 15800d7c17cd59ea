"""JSON in text: as a file holds it, and as a language model writes it."""

import json
import re
from dataclasses import dataclass
from typing import Any

FENCE = re.compile(r"^[ \t]*```[ \t]*(?:json)?[ \t]*\r?\n(.*?)^[ \t]*```", re.I | re.M | re.S)
OPENING = re.compile(r"\[\s*(?:\{|\]\s*$)|\{")
REASONING = re.compile(r"\s*<(think|thinking)>.*?(</\1>|\Z)", re.S)


@dataclass(frozen=True)
class NoAnswer:
    reason: str


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries = dict(pairs)
    if len(entries) < len(pairs):
        for key, value in pairs:
            if entries[key] != value:
                raise ValueError(f'the key "{key}" has two values. Keep one')
    return entries


DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_constant=lambda word: None if word == "NaN" else word,
    strict=False,
)


def parse_answer(text: str) -> Any:
    """The one whole object or array in a model's answer, or NoAnswer. Nothing is mended."""
    if reasoning := REASONING.match(text):
        text = text[reasoning.end() :]
    if text.strip() in ("", "null"):
        return NoAnswer("empty")
    try:
        if text.lstrip().startswith('"') and text.rstrip().endswith('}"'):  # encoded twice
            text = DECODER.decode(text)
        # Prose around a closed fence may have braces of its own.
        fenced = FENCE.findall(text) if text.count("```") % 2 == 0 else []
        found = _values("\n".join(fenced)) or _values(text)
    except ValueError, RecursionError:
        return NoAnswer("cut off, or not valid JSON")
    if not found:
        return NoAnswer("no JSON in the answer")
    if any(other != found[0] for other in found):
        return NoAnswer("several different answers")
    return found[0]


def _values(text: str) -> list[Any]:
    """Raises at a broken value, so that no whole part of it is taken for the answer."""
    found, at = [], 0
    while opening := OPENING.search(text, at):
        value, at = DECODER.raw_decode(text, opening.start())
        found.append(value)
    return found
