"""Small stand-ins for rulechef's classes. Any objects with the same attributes will do."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Rule:
    id: str
    name: str = ""
    content: Any = None


@dataclass
class Task:
    """`type` is ner, extraction, classification or transformation; None goes by each output."""

    type: Any = None
    text_field: str | None = None


@dataclass
class Example:
    input: Any
    expected_output: dict[str, Any]


@dataclass
class Correction(Example):
    """An example that came from correcting the model's output."""


@dataclass
class Dataset:
    examples: list[Example] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)
    task: Task = field(default_factory=Task)
