"""The other scorers. Each function prepares its input, and returns the work that is timed.

That work gives (tp, fp, fn), so that the benchmark can hold it against Goldline's.
"""

import importlib
import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import polars as pl


def polars_script(folder: Path):
    """What a strong engineer would write for these ten fields: counts only, and no other input."""
    import numpy as np
    from rapidfuzz import process
    from rapidfuzz.distance import Levenshtein

    def text(column):
        return pl.col(column).str.to_lowercase().str.strip_chars().str.replace_all(r"\s{2,}", " ")

    def day(column):
        forms = ["%Y-%m-%d", "%B %d, %Y"]
        return pl.coalesce(pl.col(column).str.to_date(form, strict=False) for form in forms)

    def amount(column):
        return (
            pl.col(column).str.replace_many(["$", ","], [""]).cast(pl.Decimal(18, 2), strict=False)
        )

    def work():
        keys = ["document_id", "field_name"]
        labels = pl.scan_parquet(folder / "labels.parquet").rename({"value": "truth"})
        pairs = labels.join(
            pl.scan_parquet(folder / "extractions.parquet"), on=keys, how="full", coalesce=True
        ).collect(engine="streaming")
        truth, value, field = pl.col("truth"), pl.col("value"), pl.col("field_name")
        differing = pairs.filter(truth != value)
        names = differing.filter(field.is_in(["supplier", "buyer", "address"])).select(
            field, text("truth"), text("value")
        )
        edits = process.cpdist(
            names["truth"].to_list(), names["value"].to_list(),
            scorer=Levenshtein.distance, workers=-1, dtype=np.int32,
        )  # fmt: skip
        longer = pl.max_horizontal(truth.str.len_chars(), value.str.len_chars())
        gap = (amount("truth") - amount("value")).abs()
        matched = [
            pairs.select(field, truth == value).filter(truth),
            names.filter(10 * pl.Series(edits) <= longer),
            differing.filter(field.str.ends_with("date")).filter(day("truth") == day("value")),
            differing.filter(field.is_in(["subtotal", "tax", "total"])).filter(
                gap * 100 <= amount("truth").abs()
            ),
        ]
        correct = pl.concat(part.select(field) for part in matched).group_by(field).len()
        counts = (
            pairs.group_by(field).agg(truth.count(), value.count()).join(correct, on="field_name")
        )
        tp = counts["len"].sum()
        return tp, counts["value"].sum() - tp, counts["truth"].sum() - tp

    return work


def rapidfuzz_clauses(folder: Path):
    from rapidfuzz.distance import Levenshtein

    def work():
        labels, extractions = (
            pl.read_ndjson(folder / f"{table}.jsonl")["clause"]
            for table in ("labels", "extractions")
        )
        tp = 0
        for truth, answer in zip(labels, extractions, strict=True):
            most = max(len(truth), len(answer)) // 10
            tp += Levenshtein.distance(truth, answer, score_cutoff=most, score_hint=64) <= most
        return tp, len(labels) - tp, len(labels) - tp

    return work


def first_release(folder: Path):
    """`score()` of Goldline 0.1.0, from this repository's history, in place of today's."""
    released = folder.with_name("released")
    archive = subprocess.check_output(["git", "archive", "51d05d1"], cwd=Path(__file__).parents[1])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(released, filter="data")
    for name in [name for name in sys.modules if name.startswith(("goldline", "contenders"))]:
        del sys.modules[name]
    sys.path.insert(0, str(released / "python"))
    os.environ["PYTHONPATH"] = sys.path[0]
    return importlib.import_module("contenders").warm_score(folder)


def _by_document(folder: Path, table: str) -> dict[str, list[dict]]:
    documents = {}
    for row in pl.read_parquet(folder / f"{table}.parquet").iter_rows(named=True):
        documents.setdefault(row["document_id"], []).append(row)
    return documents


def stickler(folder: Path):
    """The fields or the line items of the folder's specs, under the same rules."""
    import stickler as library
    from pydantic import create_model
    from stickler.structured_object_evaluator.bulk_structured_model_evaluator import (
        BulkStructuredModelEvaluator,
    )

    def comparable(spec):
        comparator = {
            "string": library.LevenshteinComparator
            if spec["tolerance"]
            else library.ExactComparator,
            "date": library.DateComparator,
            "number": lambda: library.NumericComparator(
                relative_tolerance=(spec["tolerance"] or 0) / 100
            ),
        }[spec["field_type"]]()
        threshold = spec["tolerance"] if spec["match_rule"] == "similarity" else 1.0
        return str | None, library.ComparableField(comparator=comparator, threshold=threshold)

    def record(rows):
        items = {}
        for row in rows:
            items.setdefault(row.get("item_id"), {})[row["field_name"].split(".")[-1]] = row[
                "value"
            ]
        return {"items": list(items.values())} if has_items else items.get(None, {})

    specs = pl.read_csv(folder / "field_specs.csv").to_dicts()
    has_items = "is_list" in specs[0]
    fields = {spec["field_name"].split(".")[-1]: comparable(spec) for spec in specs}
    model = create_model("Record", __base__=library.StructuredModel, **fields)
    if has_items:
        model = create_model("Invoice", __base__=library.StructuredModel, items=(list[model], ...))
    labels, extractions = (_by_document(folder, table) for table in ("labels", "extractions"))
    pairs = [(record(rows), record(extractions.get(name, []))) for name, rows in labels.items()]

    def work():
        evaluator = BulkStructuredModelEvaluator(model, document_non_matches=False)
        for truth, answer in pairs:
            evaluator.update(model(**truth), model(**answer))
        counts = evaluator.compute().metrics
        # Stickler counts a wrong value as `fd`, and not among its false negatives.
        return counts["tp"], counts["fp"], counts["fn"] + counts["fd"]

    return work


def _entities(rows: list[dict]) -> list[dict]:
    keys = {"text": "value", "type": "field_name", "start": "span_start", "end": "span_end"}
    return [{key: row[column] for key, column in keys.items()} for row in rows]


def rulechef_problem(folder: Path, rule_count: int = 0):
    """Rules, a data set and a function that only looks up the stored extractions."""
    from rulechef import core

    dataset = core.Dataset("generated", core.Task("entities", "", {}, {}, core.TaskType.NER))
    for name, rows in _by_document(folder, "labels").items():
        dataset.examples.append(core.Example(name, {"id": name}, {"entities": _entities(rows)}, ""))
    outputs = {}
    for name, rows in _by_document(folder, "extractions").items():
        for row, found in zip(rows, _entities(rows), strict=True):
            outputs.setdefault((row.get("rule_id"), name), {"entities": []})["entities"].append(
                found
            )
    rules = [core.Rule(f"rule-{n}", "", "", core.RuleFormat.REGEX, "") for n in range(rule_count)]

    def apply(chosen, given, *_):
        return outputs.get((chosen[0].id if chosen else None, given["id"]), {})

    return rules, dataset, apply


def rulechef_dataset(folder: Path):
    from rulechef.evaluation import evaluate_dataset

    problem = rulechef_problem(folder)

    def work():
        result = evaluate_dataset(*problem)
        return result.total_tp, result.total_fp, result.total_fn

    return work


def rulechef_rules(folder: Path):
    from rulechef.evaluation import evaluate_rules_individually

    problem = rulechef_problem(folder, 200)

    def work():
        rules = evaluate_rules_individually(*problem)
        return sum(r.true_positives for r in rules), sum(r.false_positives for r in rules)

    return work


def nervaluate(folder: Path):
    """It matches by offsets and not by text, so its counts are not comparable."""
    from nervaluate.evaluator import Evaluator

    labels, extractions = (_by_document(folder, table) for table in ("labels", "extractions"))
    truth, answers = (
        [
            [
                {"label": r["field_name"], "start": r["span_start"], "end": r["span_end"] - 1}
                for r in side.get(name, [])
            ]
            for name in labels
        ]
        for side in (labels, extractions)
    )
    tags = sorted({entity["label"] for document in truth for entity in document})

    def work():
        Evaluator(truth, answers, tags, loader="dict").evaluate()

    return work
