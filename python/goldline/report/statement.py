"""The statement of a closed month. It is drawn from the stored rows, so it reads the same again."""

from datetime import date
from operator import itemgetter

from goldline.report.customer import Row, merged_rules
from goldline.report.render import render

# The columns whose change is disclosed, and what the customer is told.
CHANGES = {
    "the contract": ["contract_fingerprint"],
    "the documents produced": ["produced_count"],
    "the sample": ["sample_basis", "audited_count", "document_count"],
    "the audits' results": ["numerator", "denominator"],
    "the figure": ["value", "value_low", "value_high"],
    "the status": ["status"],
}
_series = itemgetter("doc_class", "metric")


def later_changes(figures: list[Row], live: list[Row]) -> list[Row]:
    """Each series that differs, with its row `then` and `now`. Either may be missing."""
    closed, current = ({_series(row): row for row in rows} for rows in (figures, live))
    changes = []
    for key in sorted(closed.keys() | current.keys()):
        then, now = closed.get(key), current.get(key)
        if then and now:
            changed = [
                words
                for words, columns in CHANGES.items()
                if any(_differs(then[name], now[name]) for name in columns)
            ]
        else:
            changed = ["no longer measured" if then else "not measured at closing"]
        if changed:
            changes.append({"then": then, "now": now, "changed": changed})
    return changes


def _differs(then: object, now: object) -> bool:
    if isinstance(then, float) and isinstance(now, float):
        return abs(then - now) > 1e-9
    return then != now


def statement_page(figures: list[Row], rules: list[Row], changes: list[Row], as_of: date) -> str:
    month = figures[0]
    open_audits = {row["doc_class"]: row["open_audit_count"] for row in figures}
    rules = [rule for rule in rules if rule["doc_class"] in open_audits]
    rules.sort(key=lambda rule: (rule["field_name"], rule["valid_through"] or date.max))
    return render(
        "statement.html",
        month=month,
        publication=month | {"as_of_date": month["build_date"]},
        windows=figures,
        open_audit_count=sum(open_audits.values()),
        rules=merged_rules(rules, len(open_audits)),
        unspecified=sorted(open_audits.keys() - {rule["doc_class"] for rule in rules}),
        changes=changes,
        changed_as_of=as_of,
    )
