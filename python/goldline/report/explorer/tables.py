"""The rows that the page holds."""

from functools import cache

import duckdb
import pyarrow as pa

from goldline.report.explorer.differences import differences
from goldline.report.sections import HAS_SLA, SECTIONS

MOST_ERRORS = 50_000
MOST_CHANGES = 20_000
# Of all the values of documents that have an error, which the view of one document shows.
MOST_VALUES = 150_000
# Of errors, and again of changes and of whole documents, so that long values cannot swamp the page.
MOST_CHARACTERS = 20_000_000
MOST_TALLIES = 100_000

PLACE = "run_id, label_basis, customer_id, doc_class, field_name"
VALUE = """run_id, document_id, field_name, outcome, expected_value, extracted_value, is_list,
    expected_item_id, extracted_item_id, expected_span_start, expected_span_end,
    extracted_span_start, extracted_span_end"""
LENGTH = "coalesce(strlen(expected_value), 0) + coalesce(strlen(extracted_value), 0)"
IS_ERROR = "outcome in ('wrong', 'missed', 'spurious')"

FIGURES = {
    "publication": "from publication",
    "alerts": SECTIONS["alerts"],
    "windows": SECTIONS["windows"],
    "issues": SECTIONS["issues"],
    "trends": f"""select customer_id, doc_class, metric, as_of_date, value, value_low, value_high
        from sla_daily where {HAS_SLA} order by as_of_date""",
    "runs": "from run_summary order by label_basis, accuracy desc, run_id",
    "classes": "from class_accuracy order by accuracy, customer_id, doc_class",
    "fields": f"""select {PLACE}, correct_count, wrong_count + missed_count + spurious_count
        as error_count from field_accuracy order by all""",
    "confusions": "from confusions order by value_count desc, field_name, expected, got",
    "comparisons": "from run_comparisons order by label_basis, run_id, compare_to, doc_class",
    "field_comparisons": """select run_id, compare_to, label_basis, doc_class, field_name, accuracy,
            compared_accuracy, delta, delta_low, delta_high, verdict
        from run_field_comparisons where delta <> 0 order by delta, doc_class, field_name""",
    "change_counts": """select run_id, compare_to, label_basis, doc_class, field_name, change,
        count(*) as value_count from value_changes group by all order by all""",
    "rules": """from rule_metrics
        where run_id in (select run_id from rule_metrics where matches > 0)
        order by run_id, label_basis, f1_change_without desc, rule_id""",
}
# Marts that an earlier release published lack these.
NEWER_FIGURES = {
    "suspect_labels": "order by run_count desc, document_id, field_name",
    "slice_accuracy": "order by slice_name, accuracy, slice_value",
}
MARTS = [
    *("publication", "alerts", "sla_status", "sla_daily", "input_issues", "run_summary"),
    *("class_accuracy", "field_accuracy", "document_accuracy", "confusions", "run_comparisons"),
    *("run_field_comparisons", "value_changes", "rule_metrics", "field_verdicts", "failures"),
    *("document_slices", *NEWER_FIGURES),
]


def page_tables(connection: duckdb.DuckDBPyConnection) -> dict[str, pa.Table]:
    """The connection finds the marts by their names, and is left with temporary tables."""

    def fetch(query: str) -> pa.Table:
        return connection.sql(query).to_arrow_table()

    marts = fetch("show tables")["name"].to_pylist()
    tables = {name: fetch(query) for name, query in FIGURES.items()}
    for name in NEWER_FIGURES.keys() & marts:
        tables[name] = fetch(f"from {name} {NEWER_FIGURES[name]}")

    _choose_rows(connection)
    tally = f"select {PLACE}, error_kind, cleared_by, {{}} count(*) as error_count from all_errors"
    tables["tallies"] = fetch(f"{tally.format('processed_date,')} group by all order by all")
    if len(tables["tallies"]) > MOST_TALLIES:
        tables["tallies"] = fetch(f"{tally.format('')} group by all order by all")
    tables["errors"] = fetch("""from held_errors
        order by processed_date desc, document_id, field_name, run_id, value_number""")
    tables["values"] = fetch("from held_values")
    tables["changes"] = fetch(f"""
        select *, if(change = 'broke', extracted_value, compared_value) as failed_value
        from ({_fair_share("value_changes", f"{PLACE}, compare_to, change", MOST_CHANGES)})
        order by change, document_id, field_name, change_number""")
    entities = """select document_id from held_values
        where coalesce(expected_span_start, extracted_span_start) is not null"""
    if len(fetch(f"{entities} limit 1")):
        tables["texts"] = fetch(f"""
            from (select distinct document_id, input from failures where document_id in ({entities}))
            qualify sum(strlen(input)) over (order by document_id) <= {MOST_CHARACTERS}""")
    if "document_slices" in marts:
        tables["document_slices"] = fetch(
            "from document_slices semi join held_errors using (document_id)"
        )

    for name, one, other in [
        ("errors", "expected_value", "extracted_value"),
        ("changes", "expected_value", "failed_value"),
        ("suspect_labels", "expected_value", "suggested_value"),
    ]:
        if name in tables:
            tables[name] = _with_differences(tables[name], one, other)
    return tables


def _choose_rows(connection: duckdb.DuckDBPyConnection) -> None:
    has_cleared_by = "cleared_by" in connection.sql("from field_verdicts").columns
    # The last week and the last month are what alerts are about, so each has a share of its own.
    age = "(select as_of_date from publication) - processed_date"
    connection.execute(f"""
        create temporary table all_errors as
        select {VALUE}, label_basis, customer_id, doc_class, processed_date, value_number,
            error_kind, confidence, rule_id, {"" if has_cleared_by else "null::varchar as"} cleared_by,
            case when field_type in ('category', 'boolean', 'entity') then expected_parsed end
                as expected_parsed,
            case when field_type in ('category', 'boolean', 'entity') then extracted_parsed end
                as extracted_parsed
        from field_verdicts where {IS_ERROR};

        create temporary table held_errors as
        {_fair_share("all_errors", f"{PLACE}, {age} < 7, {age} < 30", MOST_ERRORS)};

        create temporary table whole_documents as
        select document_id from document_accuracy semi join held_errors using (document_id)
        group by document_id
        qualify sum(sum(correct_count + wrong_count + missed_count + spurious_count
            + correct_absent_count)) over (order by hash(document_id), document_id) <= {MOST_VALUES};

        create temporary table held_values as
        select {VALUE} from field_verdicts semi join whole_documents using (document_id)""")


def _fair_share(table: str, group: str, most_rows: int) -> str:
    """Each group gives a row in turn, so that one bad field cannot crowd out the rest."""
    order = "hash(document_id), document_id, expected_value, extracted_value"
    return f"""
        select * exclude (turn) from (
            select *, row_number() over (partition by {group} order by {order}) as turn
            from {table} order by turn, {order}, {PLACE} limit {most_rows})
        qualify sum({LENGTH}) over (order by turn, {order}) <= {MOST_CHARACTERS}"""


def _with_differences(rows: pa.Table, one: str, other: str) -> pa.Table:
    compare = cache(differences)
    pairs = zip(rows[one].to_pylist(), rows[other].to_pylist(), strict=True)
    marks = [compare(left, right) if left and right else None for left, right in pairs]
    return rows.append_column("differences", pa.array(marks, pa.string()))
