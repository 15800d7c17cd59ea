"""What the evaluation functions return. A ratio of 0/0 is 0.0 here, and NULL in the marts."""

from dataclasses import dataclass, field, fields
from typing import Any


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0


def _as_dict(result: Any, names: list[str]) -> dict[str, Any]:
    entries = {name: getattr(result, name) for name in names}
    if "per_class" in entries:
        entries["per_class"] = [metrics.to_dict() for metrics in entries["per_class"]]
    return entries


@dataclass
class ClassMetrics:
    label: str
    tp: int = 0
    fp: int = 0
    fn: int = 0

    @property
    def precision(self) -> float:
        return _share(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> float:
        return _share(self.tp, self.tp + self.fn)

    @property
    def f1(self) -> float:
        return _share(2 * self.tp, 2 * self.tp + self.fp + self.fn)

    def to_dict(self) -> dict[str, Any]:
        return _as_dict(self, ["label", "precision", "recall", "f1", "tp", "fp", "fn"])


@dataclass
class EvalResult:
    micro_precision: float = 0.0
    micro_recall: float = 0.0
    micro_f1: float = 0.0
    macro_f1: float = 0.0
    per_class: list[ClassMetrics] = field(default_factory=list)
    exact_match: float = 0.0
    total_tp: int = 0
    total_fp: int = 0
    total_fn: int = 0
    total_docs: int = 0
    failures: list[dict[str, Any]] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return _as_dict(self, [entry.name for entry in fields(self)])


@dataclass
class RuleMetrics:
    rule_id: str
    rule_name: str
    precision: float = 0.0
    recall: float = 0.0
    f1: float = 0.0
    matches: int = 0
    true_positives: int = 0
    false_positives: int = 0
    covered_expected: int = 0
    total_expected: int = 0
    per_class: list[ClassMetrics] = field(default_factory=list)
    sample_matches: list[dict[str, Any]] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return _as_dict(self, [entry.name for entry in fields(self)])
