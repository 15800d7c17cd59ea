from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class ReadOptions:
    """What a file cannot say of itself."""

    encoding: str | None = None
    fields_key: str | None = None
    confidence_scale: float | None = None
    date_order: Literal["dmy", "mdy"] | None = None
