"""Bytes to text."""

import codecs
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from goldline.errors import InputError
from goldline.inputs.parts import Source
from goldline.inputs.reading import Reading


@contextmanager
def open_text(path: Path, encoding: str | None = None, advice: str = "") -> Iterator[TextIO]:
    """Open a file in the Unicode form that its first bytes mark, else in the given encoding."""
    try:
        with path.open("rb") as raw:
            marked = json.detect_encoding(raw.read(4))
        chosen = encoding if encoding and marked == "utf-8" else marked
        with path.open(encoding=chosen) as text:
            yield text
    except UnicodeError:
        raise InputError(
            f"{path} is not {encoding or 'UTF-8'} text. Save it as UTF-8{advice}."
        ) from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


@contextmanager
def open_source(source: Source, reading: Reading) -> Iterator[TextIO]:
    """Open a file in the encoding that the options give it."""
    option = f"--encoding {source.names[1]}"
    named, default = reading.encodings.named(source.names), reading.encodings.default
    advice = f", or name its encoding, as in {option}=cp1252 (which Excel on Windows often writes)"
    with open_text(source.content, named or default, advice) as text:
        if not named and text.encoding == default and _reads_otherwise_as_utf8(source, default):
            raise InputError(
                f"{source.place} reads differently as UTF-8 and as {default}. Name the files that "
                f"the encoding is for, as in --encoding FILE={default}, or add {option}=utf-8."
            )
        yield text


def _reads_otherwise_as_utf8(source: Source, encoding: str) -> bool:
    if codecs.lookup(encoding).name.startswith("utf-8"):
        return False
    try:
        with source.content.open(encoding="utf-8") as text:
            return sum(not line.isascii() for line in text) > 0
    except UnicodeError:
        return False
