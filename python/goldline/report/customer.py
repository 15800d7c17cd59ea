"""One customer's SLA report. Every query goes through a filter on that customer."""

from itertools import dropwhile, groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from goldline.errors import InputError
from goldline.report import charts
from goldline.report.render import published, render

type Row = dict[str, Any]
CLASSES_A_HEATMAP = 4
MERGED = ("doc_class", "audited_count")
# A class without specs lists every field that the class has, other customers' too.
OWN_FIELD = "tp + fp + fn > 0"


def customer_report(out: Path, customer_id: str, include_values: bool = False) -> str:
    with published(out) as query:

        def own(mart: str, order: str, condition: str = "true") -> list[Row]:
            return query(
                f"from {mart} where customer_id = $1 and ({condition}) order by {order}",
                customer_id,
            )

        windows = own("sla_status", "doc_class, metric")
        if not windows:
            names = query("select distinct customer_id from sla_status order by 1 limit 20")
            known = ", ".join(row["customer_id"] for row in names) or "none"
            raise InputError(f'There is no customer "{customer_id}". The marts have: {known}.')
        series, by_class = ["doc_class", "metric"], ["doc_class"]
        audited = "label_basis = 'audited' and value_count > 0"
        parts = [
            ("days", series, own("sla_daily", "doc_class, metric, as_of_date")),
            ("samples", series, own("sla_samples", "doc_class, metric")),
            (
                "fields",
                series,
                own(
                    "sla_field_status", "doc_class, metric, error_share desc, field_name", OWN_FIELD
                ),
            ),
            (
                "kinds",
                series,
                own("sla_error_kinds", "doc_class, metric, error_count desc, error_kind"),
            ),
            (
                "restatements",
                series,
                own("sla_restatements", "doc_class, metric, as_of_date", "cause <> 'late_labels'"),
            ),
            ("bins", by_class, own("window_calibration_bins", "doc_class, bin", audited)),
            ("calibration", by_class, own("window_calibration_summary", "doc_class", audited)),
        ]
        for name, key, rows in parts:
            groups = {key: list(group) for key, group in groupby(rows, itemgetter(*key))}
            for window in windows:
                window[name] = groups.get(itemgetter(*key)(window), [])
        for window in windows:
            window["days"] = list(dropwhile(lambda day: day["value"] is None, window["days"]))
            window["weak"] = sorted(filter(_is_weak, window["fields"]), key=itemgetter("value"))
            window["examples"] = query(_EXAMPLES, *_span(window)) if include_values else []
        rules = own("sla_match_rules", "field_name, valid_through, doc_class")
        agreement = own(
            "annotator_agreement", "agreement, doc_class, field_name", "agreement_when_present >= 0"
        )
        [publication] = query("from publication")

    classes = list({window["doc_class"]: window for window in windows}.values())
    return render(
        "customer.html",
        customer_id=customer_id,
        publication=publication,
        windows=windows,
        classes=classes,
        domain=charts.share_range(windows),
        heatmaps=_heatmaps([window for window in windows if window["fields"]]),
        rules=merged_rules(rules, len(classes)),
        unspecified=sorted({w["doc_class"] for w in windows} - {r["doc_class"] for r in rules}),
        agreement=agreement,
        charts=charts,
    )


_EXAMPLES = """
    from field_verdicts
    where customer_id = $1 and doc_class = $2 and processed_date between $3 and $4
        and run_id = 'production' and label_basis = 'audited' and error_kind is not null
    order by processed_date desc, document_id, field_name, value_number limit 10"""
_span = itemgetter("customer_id", "doc_class", "window_start_date", "as_of_date")


def _is_weak(field: Row) -> bool:
    """Below its class's target. A rare field counts once its whole interval is."""
    if field["value"] is None or field["threshold"] is None:
        return False
    return bool(field["status"] == "red" or field["value_high"] < field["threshold"])


def _heatmaps(windows: list[Row]) -> list[Row]:
    """A few classes at a time, so that each table fits a phone and a page."""
    heatmaps = []
    for start in range(0, len(windows), CLASSES_A_HEATMAP):
        columns = windows[start : start + CLASSES_A_HEATMAP]
        cells = [{field["field_name"]: field for field in window["fields"]} for window in columns]
        names = sorted({name for column in cells for name in column})
        rows = [(name, [column.get(name) for column in cells]) for name in names]
        heatmaps.append({"columns": columns, "rows": rows})
    return heatmaps


def merged_rules(rules: list[Row], class_count: int) -> list[Row]:
    """One row for the classes that share a field's rule."""
    merged: dict[tuple[Any, ...], Row] = {}
    for rule in rules:
        key = tuple(value for name, value in rule.items() if name not in MERGED)
        shared = merged.setdefault(key, rule | {"classes": [], "audited_count": 0})
        shared["classes"].append(rule["doc_class"])
        shared["audited_count"] += rule["audited_count"]
    return [
        rule | {"is_everywhere": len(rule["classes"]) == class_count} for rule in merged.values()
    ]
