"""What a file cannot say of itself."""

import codecs
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from goldline.errors import InputError

EVERYTHING = "*"


@dataclass(frozen=True)
class ReadOptions:
    """An encoding or a scale is one for everything, or a mapping from what each is for."""

    encoding: str | Mapping[str, str] | None = None
    fields_key: str | None = None
    confidence_scale: float | Mapping[str, float] | None = None
    date_order: Literal["dmy", "mdy"] | None = None

    def __post_init__(self) -> None:
        for encoding in Scoped[str](self.encoding).values.values():
            try:
                codecs.lookup(encoding)
            except LookupError:
                raise InputError(f"There is no encoding {encoding!r}. Try cp1252.") from None
        if any(scale <= 0 for scale in Scoped[float](self.confidence_scale).values.values()):
            raise InputError("A confidence scale is the highest possible confidence, such as 100.")


class Scoped[T]:
    """An option's values, by the file, folder, table or run that each is for."""

    def __init__(self, given: T | Mapping[str, T] | None) -> None:
        self.values: dict[str, T] = {}
        if isinstance(given, Mapping):
            self.values = {str(name): value for name, value in given.items()}
        elif given is not None:
            self.values = {EVERYTHING: given}
        self.unused = self.values.keys() - {EVERYTHING}
        self._spellings = {
            spelling: name
            for name in self.unused
            for spelling in (name, Path(name).as_posix(), str(Path(name).resolve()))
        }

    @property
    def default(self) -> T | None:
        return self.values.get(EVERYTHING)

    def named(self, names: Iterable[str]) -> T | None:
        """The value for the first of the names that has one."""
        found = [self._spellings[name] for name in names if name in self._spellings]
        self.unused.difference_update(found)
        return self.values[found[0]] if found else None
