"""rulechef's evaluation interface. Outputs become tables, and the project's models score them."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import Any, Literal

import pyarrow as pa

from goldline.engine.build import Build
from goldline.errors import InputError
from goldline.evaluation.outputs import Rows, entries_of
from goldline.evaluation.results import ClassMetrics, EvalResult, RuleMetrics
from goldline.sql import fetch_rows

type Mode = Literal["text", "exact", "overlap"]
type ApplyRules = Callable[[list[Any], Any, Any, Any], Any]


class _Evaluation:
    def __init__(self, dataset: Any, apply: ApplyRules, mode: str, iou_threshold: float) -> None:
        self.mode = "overlap" if mode == "partial" else mode  # rulechef's word for it
        if self.mode not in ("text", "exact", "overlap"):
            raise InputError(f"The mode must be text, exact or overlap, not {mode!r}.")
        self.apply, self.task, self.iou_threshold = apply, dataset.task, iou_threshold
        kind = getattr(self.task.type, "value", self.task.type)
        self.kind = kind and str(kind).lower()
        self.correction_count = len(dataset.corrections)
        self.items = [*dataset.corrections, *dataset.examples]
        self.labels = Rows({})
        self.extractions = Rows(self.labels.spellings)
        for number, item in enumerate(self.items):
            self.labels.add(number, entries_of(item.expected_output, self.kind))

    def outputs(self, rules: list[Any]) -> list[Any]:
        task = self.task
        return [self.apply(rules, item.input, task.type, task.text_field) for item in self.items]

    def land(self, build: Build, by_rule: bool) -> None:
        expected, got = (
            # The mark keeps a blank text from counting as absent.
            f"""select * replace (document_id::varchar as document_id, '=' || value as value)
            {build.expose(name, rows.table(has_offsets=self.mode != "text"))}"""
            for name, rows in [("expected_rows", self.labels), ("got_rows", self.extractions)]
        )
        tolerance = float(self.iou_threshold) if self.mode == "overlap" else 0
        # A row without a field says that the document was read, even if it holds nothing.
        read = f"select range::varchar as document_id from range({len(self.items)})"
        build.land("labels", f"({expected}) union all by name {read}")
        build.land("extractions", got if by_rule else f"select * exclude (rule_id) from ({got})")
        build.land(
            "field_specs",
            f"""select field_name, 'entity' as field_type, '{self.mode}' as match_rule,
                '{tolerance:.12f}' as tolerance
            from (select field_name from expected_rows union select field_name from got_rows)
            where field_name is not null""",
        )


def evaluate_dataset(
    rules: Sequence[Any],
    dataset: Any,
    apply_rules_fn: ApplyRules,
    mode: Mode = "text",
    iou_threshold: float = 0.5,
) -> EvalResult:
    """Score all the rules together on the data set's corrections and examples.

    `apply_rules_fn(rules, input_data, task_type, text_field)` gives one document's output dict.
    `iou_threshold` is the least intersection over union in `overlap` mode.
    """
    evaluation = _Evaluation(dataset, apply_rules_fn, mode, iou_threshold)
    if not evaluation.items:
        return EvalResult()
    outputs = evaluation.outputs(list(rules))
    for number, output in enumerate(outputs):
        evaluation.extractions.add(number, entries_of(output, evaluation.kind))
    with Build() as build:
        evaluation.land(build, by_rule=False)
        [summary] = build.rows("run_summary")
        per_class = _per_class(build)
        imperfect = build.connection.execute(f"""
            select document_id::bigint as number from {build.relation("document_accuracy")}
            where not is_exact_match order by 1""").fetchnumpy()["number"]
    failures = [
        {
            "input": evaluation.items[number].input,
            "expected": evaluation.items[number].expected_output,
            "got": outputs[number],
            "is_correction": number < evaluation.correction_count,
        }
        for number in imperfect.tolist()
    ]
    return EvalResult(per_class=per_class, failures=failures, **_figures(EvalResult, summary))


def evaluate_rules_individually(
    rules: Sequence[Any],
    dataset: Any,
    apply_rules_fn: ApplyRules,
    mode: Mode = "text",
    max_samples: int = 10,
    iou_threshold: float = 0.5,
) -> list[RuleMetrics]:
    """Score each rule alone. Recall is over every expected value in the data set."""
    evaluation = _Evaluation(dataset, apply_rules_fn, mode, iou_threshold)
    results = [RuleMetrics(rule.id, rule.name) for rule in rules]
    if not evaluation.items or not rules:
        return results
    samples: dict[tuple[int, int], dict[str, Any]] = {}
    for place, rule in enumerate(rules):
        for number, output in enumerate(evaluation.outputs([rule])):
            entries = entries_of(output, evaluation.kind)
            if not entries:
                continue
            evaluation.extractions.add(number, entries, place)
            if len(results[place].sample_matches) < max_samples:
                item = evaluation.items[number]
                expected = entries_of(item.expected_output, evaluation.kind)
                sample = {"input": item.input, "rule_output": entries, "expected": expected}
                results[place].sample_matches.append(sample)
                samples[place, number] = sample

    with Build() as build:
        evaluation.land(build, by_rule=True)
        build.land("rules", f"select range as rule_id from range({len(rules)})")
        for row in build.rows("rule_metrics"):
            figures = _figures(RuleMetrics, row)
            del figures["rule_id"], figures["rule_name"]
            vars(results[int(row["rule_id"])]).update(figures)
        _add_classes(build, results)
        _count_samples(build, samples)
    return results


def _figures(result: type, row: dict[str, Any]) -> dict[str, Any]:
    names = [entry.name for entry in fields(result) if entry.name in row]
    return {name: 0.0 if row[name] is None else row[name] for name in names}


def _per_class(build: Build) -> list[ClassMetrics]:
    return [
        ClassMetrics(row["field_name"], row["tp"], row["fp"], row["fn"])
        for row in build.rows("run_field_metrics", "order by field_name")
    ]


def _add_classes(build: Build, results: list[RuleMetrics]) -> None:
    fired = {
        (int(row["rule_id"]), row["field_name"]): row for row in build.rows("rule_field_metrics")
    }
    for total in _per_class(build):
        for place, result in enumerate(results):
            row = fired.get((place, total.label), {})
            tp, fp = row.get("true_positives", 0), row.get("false_positives", 0)
            if fp or total.tp + total.fn:
                result.per_class.append(ClassMetrics(total.label, tp, fp, total.tp + total.fn - tp))


def _count_samples(build: Build, samples: dict[tuple[int, int], dict[str, Any]]) -> None:
    build.connection.register(
        "samples", pa.table({"key": [f"{r} {d}" for r, d in samples] or [""]})
    )
    query = f"""
        select rule_id::int as place, document_id::bigint as number,
            sum(correct_count)::bigint as tp, sum(match_count)::bigint - tp as fp
        from {build.relation("int_goldline__rule_counts")}
        join {build.relation("int_goldline__documents")} using (document_key)
        semi join samples on rule_id || ' ' || document_id = samples.key
        where trial_kind in ('rule_sole', 'rule_alone') group by all"""
    for row in fetch_rows(build.connection, query):
        samples[row.pop("place"), row.pop("number")].update(row)
