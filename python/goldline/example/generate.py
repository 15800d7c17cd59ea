"""Six months of a generated operation, with a few faults planted for the marts to find."""

import hashlib
from collections import defaultdict
from datetime import date, timedelta
from functools import cache
from random import Random
from statistics import fmean
from typing import Any

import pyarrow as pa

from goldline.example import contract
from goldline.example.contents import Value, contents

CUSTOMERS = ["example_north", "example_south"]
# Error rate, and documents on a weekday for each customer.
CLASSES = {"msa": (0.017, 14), "sow": (0.038, 14), "supplier_agreement": (0.086, 5)}
EVAL_DOCUMENTS = 500
WEAK_FIELDS = {"total_value": 2.0, "liability_cap": 1.6, "end_date": 1.6}
REGEX_FIELDS = {"contract_number": 0.05, "effective_date": 0.3, "total_value": 0.4}


def generate(seed: int = 3) -> dict[str, pa.Table]:
    """Every input table of the example, as text."""
    operation = _Operation(Random(seed))
    for age in range(contract.DAYS):
        for customer in CUSTOMERS:
            for doc_class in CLASSES:
                operation.work_day(age, customer, doc_class)
    for doc_class in CLASSES:
        for number in range(EVAL_DOCUMENTS):
            operation.eval_document(doc_class, number)
    tables = {}
    for name, rows in (contract.TABLES | operation.tables).items():
        columns = dict.fromkeys(column for row in rows for column in row)
        schema = pa.schema(dict.fromkeys(columns, pa.string()))
        tables[name] = pa.Table.from_pylist(rows, schema)
    return tables


def _ticket(document_id: str) -> str:
    """As the audit queue draws, so that the generated auditors have followed it."""
    return hashlib.md5(f"{contract.AUDIT_SEED}:audit:{document_id}".encode()).hexdigest()


def _volume(doc_class: str, age: int) -> int:
    """Weekends are quiet, and contracts are rushed through at the end of the month."""
    day = contract.AS_OF - timedelta(age)
    return round(CLASSES[doc_class][1] * (0.25 if day.weekday() > 4 else 2 if day.day > 27 else 1))


@cache
def _issued_count(doc_class: str, age: int) -> int:
    """As many as the audit queue allots to the day."""
    usual = fmean(_volume(doc_class, earlier) for earlier in range(1, contract.DAYS))
    return round(contract.AUDITED_A_DAY * (1 + 3 * _volume(doc_class, age) / usual) / 4)


class _Operation:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.tables: dict[str, list[dict[str, Any]]] = defaultdict(list)

    def work_day(self, age: int, customer: str, doc_class: str) -> None:
        day = contract.AS_OF - timedelta(age)
        ids = [f"{customer}-{doc_class}-{day:%m%d}-{n}" for n in range(_volume(doc_class, age))]
        has_layout_change = (customer, doc_class) == ("example_south", "sow") and age < 7
        has_drift = (customer, doc_class) == ("example_north", "msa") and age < 7
        for place, document_id in enumerate(sorted(ids, key=_ticket)):
            details = {
                "processed_at": f"{day} {8 + place // 2:02d}:{place % 2 * 30:02d}:00",
                "model_version": "v2.4" if age < 45 else "v2.3",
            }
            self._document(document_id, customer, doc_class, details)
            values = contents(self.random, doc_class)
            for value, risk in zip(values, self._risks(doc_class, values), strict=True):
                if has_layout_change and value.field_name in ("effective_date", "end_date"):
                    risk = 0.7
                is_error = self.random.random() < risk
                self._extract("production", document_id, value, is_error, has_drift)
            if age == 0:
                continue
            if place < _issued_count(doc_class, age):
                self._audit(document_id, doc_class, values, day + timedelta(1))
            elif self.random.random() < 0.2:
                reviewed = self.random.sample(values[:10], 2)
                self._label(document_id, reviewed, "hitl_confirmed", "reviewer_1", day)
            elif self.random.random() < 0.05:
                self._label(document_id, values, "synthetic", "generator", day)

    def eval_document(self, doc_class: str, number: int) -> None:
        document_id = f"example-eval-{doc_class}-{number}"
        self._document(document_id, CUSTOMERS[number % 2], doc_class, {})
        self.tables["eval_sets"].append({"eval_set": contract.EVAL_SET, "document_id": document_id})
        values = contents(self.random, doc_class)
        self._label(document_id, values, "analyst_audit", "analyst_1", date(2026, 1, 5))
        for value, risk in zip(values, self._risks(doc_class, values), strict=True):
            # The same luck for every run, since models mostly fail on the same values.
            luck = self.random.random()
            is_hurt = doc_class == "sow" and value.field_name in ("end_date", "payment_terms")
            risks = {
                "current": risk,
                "good_candidate": risk * 0.7,
                "bad_candidate": risk + 0.2 if is_hurt else risk * 0.4,
            }
            if value.field_name in REGEX_FIELDS:
                risks["regex"] = REGEX_FIELDS[value.field_name]
            for run_id, limit in risks.items():
                self._extract(run_id, document_id, value, luck < limit)

    def _risks(self, doc_class: str, values: list[Value]) -> list[float]:
        rate = CLASSES[doc_class][0]
        difficulty = self.random.betavariate(rate * 8, (1 - rate) * 8)
        return [difficulty * WEAK_FIELDS.get(value.field_name, 0.75) for value in values]

    def _document(
        self, document_id: str, customer: str, doc_class: str, details: dict[str, str]
    ) -> None:
        self.tables["documents"].append(
            {"document_id": document_id, "customer_id": customer, "doc_class": doc_class, **details}
        )

    def _extract(
        self, run_id: str, document_id: str, value: Value, is_error: bool, has_drift: bool = False
    ) -> None:
        random = self.random
        if is_error:
            text = None if value.truth and random.random() < 0.25 else value.mistake
        else:
            text = value.truth and random.choice([value.truth, value.truth, *value.spellings])
        if text is None:
            return
        doubt = random.betavariate(2, 5) if is_error else random.betavariate(0.5, 16)
        if has_drift:
            doubt /= 20
        row = _row(document_id, value, text) | {"run_id": run_id}
        if run_id == "regex":
            row["rule_id"] = value.field_name
        else:
            row["confidence"] = f"{1 - doubt:.3f}"
        self.tables["extractions"].append(row)

    def _audit(self, document_id: str, doc_class: str, values: list[Value], day: date) -> None:
        is_gold = self.random.random() < 0.1
        self._label(
            document_id, values, "customer_gold" if is_gold else "analyst_audit", "analyst_1", day
        )
        if int(_ticket(document_id)[-3:], 16) < 0.1 * 4096:
            doubt = {"renewal_type": 0.3 if doc_class == "supplier_agreement" else 0.02}
            second = [
                Value(value.field_name, value.mistake, [], "", value.item_id, value.span_start)
                if self.random.random() < doubt.get(value.field_name, 0.01)
                else value
                for value in values
            ]
            self._label(document_id, second, "analyst_audit", "analyst_2", day - timedelta(1))

    def _label(
        self, document_id: str, values: list[Value], source: str, annotator_id: str, day: date
    ) -> None:
        reading = {"source": source, "annotator_id": annotator_id, "labeled_at": f"{day} 22:00:00"}
        self.tables["labels"] += [
            _row(document_id, value, value.truth) | reading for value in values
        ]


def _row(document_id: str, value: Value, text: str | None) -> dict[str, Any]:
    row = {"document_id": document_id, "field_name": value.field_name, "value": text}
    if value.item_id:
        row["item_id"] = value.item_id
    if value.span_start and text:
        row |= {"span_start": str(value.span_start), "span_end": str(value.span_start + len(text))}
    return row
