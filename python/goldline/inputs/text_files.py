"""Bytes to text."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from goldline.errors import InputError


@contextmanager
def open_text(path: Path, encoding: str | None) -> Iterator[TextIO]:
    """Open a file in the given encoding, else in the Unicode one that its first bytes mark."""
    try:
        with path.open("rb") as raw:
            marked = json.detect_encoding(raw.read(4))
        chosen = encoding if encoding and marked == "utf-8" else marked
        with path.open(encoding=chosen) as text:
            yield text
    except UnicodeError:
        raise InputError(
            f"{path} is not {encoding or 'UTF-8'} text. Save it as UTF-8, or name its encoding "
            "with --encoding (Excel on Windows often writes cp1252)."
        ) from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
