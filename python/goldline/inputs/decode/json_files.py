"""JSON and JSON Lines files, which are always Unicode."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from goldline.errors import InputError
from goldline.inputs.cells.json_text import DECODER, NoAnswer, parse_answer
from goldline.inputs.decode.text_files import open_text
from goldline.inputs.parts import TOO_DEEP, Record, Records, Source
from goldline.inputs.reading import Reading


def decode(source: Source, _: Reading) -> Iterator[Records]:
    path, content = source.content, _content(source)
    key = path.stem if source.is_in_folder and "document_id" in source.table.columns else None
    if isinstance(content, list):
        records = [Record(f"{path}, record {n}", each, key) for n, each in enumerate(content, 1)]
    elif key is None and isinstance(content, dict) and "document_id" not in content:
        records = [Record(str(path), content, is_whole_file=True)]
    else:
        records = [Record(str(path), content, key)]
    yield Records(source, records)


def decode_lines(source: Source, _: Reading) -> Iterator[Records]:
    yield Records(source, _lines(source.content))


def read_json(path: Path) -> Any:
    with open_text(path) as text:
        content = text.read()
    return _parse(content, str(path))


def _content(source: Source) -> Any:
    """Extractions may be a model's answer, saved as it came."""
    try:
        return read_json(source.content)
    except InputError:
        if source.table.name != "extractions":
            raise
        with open_text(source.content) as text:
            content = text.read()
        answer = parse_answer(content)
        if isinstance(answer, NoAnswer) and (not source.is_in_folder or _names_documents(content)):
            raise
        return answer


def _names_documents(text: str) -> bool:
    """Such a file is an export, and which documents it has lost cannot be told."""
    return text.count('"document_id"') > 1


def _lines(path: Path) -> Iterator[Record]:
    with open_text(path) as text:
        for number, line in enumerate(text, 1):
            if not line.isspace():
                place = f"{path}, line {number}"
                yield Record(place, _parse(line, place))


def _parse(text: str, place: str) -> Any:
    try:
        return DECODER.decode(text)
    except RecursionError:
        raise InputError(f"{place} {TOO_DEEP}") from None
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text.strip() else ""
        raise InputError(
            f"{place} is not valid JSON: {error.msg} at {line}column {error.colno}. Mend it there."
        ) from None
    except ValueError as error:
        raise InputError(f"{place}: {error}.") from None
