"""How often the gate fails, where the truth is known: `python benchmarks/simulate_gate.py`.

Each trial is a pair of runs of its own, so that one build holds many.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pyarrow as pa

import goldline
from simulate import FIELDS, clustered_risks, values

ERROR_RATE = 0.05
DOCUMENTS_A_BUILD = 125_000


@dataclass
class Scenario:
    """Two runs at 95%, but for a true `drop` in the first class, field or customer, or in all.

    `others_gain` is the share of errors that the new run fixes elsewhere. `crash_rate` makes equal
    runs unlike: the old one loses whole documents, and the new one as many lone values.
    """

    documents: int = 500
    classes: int = 1
    customers: int = 5
    drop: float = 0
    part: Literal["all", "class", "field", "customer"] = "all"
    others_gain: float = 0
    crash_rate: float = 0


def failure_rate(scenario: Scenario, trials: int, seed: int = 3) -> float:
    random = np.random.default_rng(seed)
    numbers = np.arange(scenario.documents)
    classes, customers = numbers * scenario.classes // len(numbers), numbers % scenario.customers
    documents = pa.table({"document_id": numbers, "doc_class": classes, "customer_id": customers})
    is_hit = {
        "all": np.True_,
        "class": (classes == 0)[:, None],
        "customer": (customers == 0)[:, None],
        "field": np.arange(FIELDS) == 0,
    }[scenario.part]
    labels = values(np.zeros((len(numbers), FIELDS), bool))
    failed, step = 0, DOCUMENTS_A_BUILD // len(numbers)
    for first in range(0, trials, step):
        extractions, runs = [], []
        for trial in range(first, min(first + step, trials)):
            old, new = _errors(random, scenario, is_hit)
            extractions += [values(old, run_id=f"old {trial}"), values(new, run_id=f"new {trial}")]
            runs.append({"run_id": f"new {trial}", "compare_to": f"old {trial}"})
        with goldline.score(
            pa.concat_tables(extractions), labels, documents=documents, runs=runs
        ) as scores:
            failed += len(scores.sql("from gate_results where result <> 'passed'"))
    return failed / trials


def _errors(random, scenario: Scenario, is_hit: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The runs share each value's luck four times in five. All errors cluster by document."""
    count, shape = scenario.documents, (scenario.documents, FIELDS)
    risks, luck = clustered_risks(random, count, ERROR_RATE), random.random(shape)
    new_luck = np.where(random.random(shape) < 0.8, luck, random.random(shape))
    harm = clustered_risks(random, count, max(scenario.drop / (1 - ERROR_RATE), 1e-9))
    is_spared = ~is_hit & (random.random(shape) < scenario.others_gain)
    new = (new_luck < risks) & ~is_spared | is_hit & (random.random(shape) < harm)
    return (
        (luck < risks) | (random.random((count, 1)) < scenario.crash_rate),
        new | (random.random(shape) < scenario.crash_rate),
    )


FIVE_CLASSES = {"documents": 2500, "classes": 5}
SCENARIOS = {
    "equal": (Scenario(), 1000),
    "equal, 3 classes and 25 customers": (Scenario(classes=3, customers=25), 500),
    "equal, 5 classes of 500": (Scenario(**FIVE_CLASSES), 200),
    "equal, but the old run loses 1% of documents": (Scenario(crash_rate=0.01), 500),
    "1 point in all": (Scenario(drop=0.01), 500),
    "2 points in all": (Scenario(drop=0.02), 200),
    "2 points in one class of 5": (Scenario(**FIVE_CLASSES, drop=0.02, part="class"), 100),
    "5 points in one field": (Scenario(drop=0.05, part="field", others_gain=0.3), 200),
    "19 points in one field": (Scenario(drop=0.19, part="field", others_gain=0.6), 200),
    "5 points in one customer of 5": (Scenario(drop=0.05, part="customer", others_gain=0.3), 200),
    "13 points in one customer of 10": (
        Scenario(customers=10, drop=0.13, part="customer", others_gain=0.4),
        200,
    ),
}

if __name__ == "__main__":
    for title, (scenario, trials) in SCENARIOS.items():
        print(f"{title}: {failure_rate(scenario, trials):.1%} of {trials}", flush=True)
