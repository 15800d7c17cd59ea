"""Pydantic models, dataclasses and named tuples as the dicts that they stand for."""

import dataclasses
from enum import Enum
from typing import Any

from goldline.inputs.parts import DEEPEST_NESTING

SCALARS = {str, int, float, bool, type(None)}


def plain(value: Any, depth: int = 0) -> Any:
    if type(value) in SCALARS or depth > DEEPEST_NESTING:  # which is refused later
        return value
    if isinstance(value, Enum):
        return plain(value.value, depth + 1)
    if hasattr(value, "model_dump"):
        return plain(value.model_dump(), depth + 1)
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        if SCALARS.issuperset(map(type, value.values())):
            return value
        return {key: plain(inner, depth + 1) for key, inner in value.items()}
    if isinstance(value, set | frozenset):
        value = sorted(value, key=str)
    if isinstance(value, list | tuple):
        return [plain(inner, depth + 1) for inner in value]
    return value
