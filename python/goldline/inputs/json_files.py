"""The records in JSON and JSON Lines files. Numbers stay text, with all their digits."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from goldline.errors import InputError
from goldline.inputs.cells import Number
from goldline.inputs.text_files import open_text

DEEPEST_NESTING = 64
TOO_DEEP = f"is nested past the limit of {DEEPEST_NESTING} levels. Flatten it."


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries = dict(pairs)
    if len(entries) < len(pairs):
        for key, value in pairs:
            if entries[key] != value:
                raise ValueError(f'the key "{key}" has two values. Keep one')
    return entries


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_float=Number,
    parse_int=str,
    parse_constant=lambda word: None if word == "NaN" else word,
    strict=False,
)


def read_json(path: Path, encoding: str | None) -> Any:
    with open_text(path, encoding) as text:
        content = text.read()
    return _decode(content, str(path))


def read_json_lines(path: Path, encoding: str | None) -> Iterator[tuple[str, Any]]:
    """Each record, after its place in the file."""
    with open_text(path, encoding) as text:
        for number, line in enumerate(text, 1):
            if not line.isspace():
                place = f"{path}, line {number}"
                yield place, _decode(line, place)


def _decode(text: str, place: str) -> Any:
    try:
        return _DECODER.decode(text)
    except RecursionError:
        raise InputError(f"{place} {TOO_DEEP}") from None
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text.strip() else ""
        raise InputError(
            f"{place} is not valid JSON: {error.msg} at {line}column {error.colno}. Mend it there."
        ) from None
    except ValueError as error:
        raise InputError(f"{place}: {error}.") from None
