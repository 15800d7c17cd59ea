"""Measure a document-extraction system well enough to sign an SLA on."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from goldline.errors import GoldlineError, InputError
from goldline.statistics.sample_size import required_sample_size

if TYPE_CHECKING:
    from goldline.evaluation.datasets import Correction, Dataset, Example, Rule, Task
    from goldline.evaluation.evaluate import evaluate_dataset, evaluate_rules_individually
    from goldline.evaluation.results import ClassMetrics, EvalResult, RuleMetrics
    from goldline.scoring import Scores, score

__version__ = "0.2.0"

__all__ = [
    "ClassMetrics",
    "Correction",
    "Dataset",
    "EvalResult",
    "Example",
    "GoldlineError",
    "InputError",
    "Rule",
    "RuleMetrics",
    "Scores",
    "Task",
    "evaluate_dataset",
    "evaluate_rules_individually",
    "required_sample_size",
    "score",
]

_HOMES = ["evaluation.datasets", "evaluation.results", "scoring", "evaluation.evaluate"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `goldline --help` does not wait for DuckDB.
    for home in _HOMES if name in __all__ else []:
        module = import_module(f"goldline.{home}")
        if hasattr(module, name):
            return getattr(module, name)
    raise AttributeError(f"module 'goldline' has no attribute {name!r}")
