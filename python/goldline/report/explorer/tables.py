"""The rows that the page holds."""

import duckdb
import pyarrow as pa

from goldline.report.sections import HAS_SLA, SECTIONS

MOST_ERRORS = 50_000
MOST_CHANGES = 20_000
# Of all the values of documents that have an error, which the view of one document shows.
MOST_VALUES = 150_000
# For each kind of row, so that long values cannot swamp the page.
MOST_CHARACTERS = 20_000_000
MOST_TALLIES = 100_000

PLACE = "run_id, label_basis, customer_id, doc_class, field_name"
VALUE = """run_id, document_id, field_name, outcome, expected_value, is_list,
    expected_item_id, extracted_item_id, expected_span_start, expected_span_end,
    extracted_span_start, extracted_span_end"""
LENGTH = "coalesce(strlen(expected_value), 0) + coalesce(strlen(extracted_value), 0)"
# The tables behind field_verdicts give these five times sooner than the view. They leave out an
# extracted value that is the same as its label.
VERDICT_TABLES = """(
    select * replace (
        coalesce(extracted_value, if(outcome = 'correct', expected_value, null)) as extracted_value)
    from int_goldline__verdicts
    join (select document_key, document_id from int_goldline__documents
        semi join whole_documents using (document_id)) using (document_key)
    join int_goldline__runs on trial_key = run_key
    join int_goldline__fields using (field_key))"""
WHOLE_DOCUMENTS = f"""
    with held as (
        select {VALUE}, extracted_value from {{}} semi join whole_documents using (document_id)),
    lengths as (
        select document_id from held group by document_id
        qualify sum(sum({LENGTH})) over (order by hash(document_id)) <= {MOST_CHARACTERS})
    from held semi join lengths using (document_id)"""
TEXTS = f"""
    from (select distinct document_id, input from failures
        semi join whole_documents using (document_id) where input is not null)
    qualify sum(strlen(input)) over (order by hash(document_id)) <= {MOST_CHARACTERS}"""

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
        from run_field_comparisons where delta <> 0
        order by verdict <> 'regressed', abs(delta) * judged_count desc, doc_class, field_name""",
    "change_counts": """select run_id, compare_to, label_basis, doc_class, field_name, change,
        count(*) as value_count from value_changes group by all order by all""",
    "rules": """from rule_metrics
        where run_id in (select run_id from rule_metrics where matches > 0)
        order by run_id, label_basis, f1_change_without desc, rule_id""",
}
# Marts that an earlier release published lack these.
NEWER_FIGURES = {
    "suspect_labels": "order by source is null, run_count desc, document_id, field_name",
    "early_estimates": "where field_name is null",
    "slice_accuracy": "order by slice_name, accuracy, slice_value",
    "document_slices": "semi join held_errors using (document_id)",
}
MARTS = [
    *("publication", "alerts", "sla_status", "sla_daily", "input_issues", "run_summary"),
    *("class_accuracy", "field_accuracy", "document_accuracy", "confusions", "run_comparisons"),
    *("run_field_comparisons", "value_changes", "rule_metrics", "field_verdicts", "failures"),
    *NEWER_FIGURES,
]


def page_tables(connection: duckdb.DuckDBPyConnection) -> dict[str, pa.Table]:
    """The connection finds the marts, and the models behind field_verdicts, by their names."""

    def fetch(query: str) -> pa.Table:
        return connection.sql(query).to_arrow_table()

    marts = fetch("select table_name from information_schema.tables")["table_name"].to_pylist()
    _choose_rows(connection)
    tally = f"select {PLACE}, error_kind, cleared_by, {{}} count(*) as error_count from all_errors"
    queries = {
        **FIGURES,
        **{name: f"from {name} {rest}" for name, rest in NEWER_FIGURES.items() if name in marts},
        "tallies": f"{tally.format('processed_date,')} group by all order by all",
        "errors": "from held_errors order by processed_date desc, document_id, field_name, run_id",
        "values": WHOLE_DOCUMENTS.format(
            VERDICT_TABLES if "int_goldline__verdicts" in marts else "field_verdicts"
        ),
        "changes": """
            select *, if(change = 'broke', extracted_value, compared_value) as failed_value
            from held_changes order by change, document_id, field_name, change_number""",
    }
    tables = {name: fetch(query) for name, query in queries.items()}
    if len(tables["tallies"]) > MOST_TALLIES:
        tables["tallies"] = fetch(f"{tally.format('')} group by all order by all")
    if any(
        tables["values"][f"{side}_span_start"].null_count < len(tables["values"])
        for side in ("expected", "extracted")
    ):
        tables["texts"] = fetch(TEXTS)
    return tables


def _choose_rows(connection: duckdb.DuckDBPyConnection) -> None:
    has_cleared_by = "cleared_by" in connection.sql("from field_verdicts").columns
    can_confuse = "field_type in ('category', 'boolean', 'entity')"
    # The last week and the last month are what alerts are about, so each has a share of its own.
    age = "(select as_of_date from publication) - processed_date"
    connection.execute(f"""
        create temporary table all_errors as
        select {VALUE}, extracted_value, label_basis, customer_id, doc_class, processed_date,
            error_kind, confidence, rule_id,
            {"cleared_by" if has_cleared_by else "null::varchar"} as cleared_by,
            case when {can_confuse} then expected_parsed end as expected_parsed,
            case when {can_confuse} then extracted_parsed end as extracted_parsed
        from field_verdicts where outcome in ('wrong', 'missed', 'spurious');

        create temporary table held_errors as
        {_fair_share("all_errors", f"{PLACE}, {age} < 7, {age} < 30", MOST_ERRORS)};

        create temporary table all_changes as from value_changes;
        create temporary table held_changes as
        {_fair_share("all_changes", f"{PLACE}, compare_to, change", MOST_CHANGES)};

        create temporary table whole_documents as
        select document_id from document_accuracy semi join held_errors using (document_id)
        group by document_id
        qualify sum(sum(tp + fn + spurious_count + correct_absent_count))
            over (order by hash(document_id), document_id) <= {MOST_VALUES}""")


def _fair_share(table: str, group: str, most_rows: int) -> str:
    """Each group gives a row in turn, so that one bad field cannot crowd out the rest."""
    return f"""
        with turns as (
            select rowid as id, {LENGTH} as length, hash(document_id) as lot,
                row_number() over (partition by hash({group}) order by lot) as turn
            from {table} order by turn, lot limit {most_rows})
        from {table} where rowid in (
            select id from turns
            qualify sum(length) over (order by turn, lot, id) <= {MOST_CHARACTERS})"""
