"""`goldline statement`: close a month from the published marts, and write its statement."""

from argparse import Namespace
from datetime import UTC, datetime
from typing import Any

from goldline.cli.session import start_build
from goldline.cli.terminal import say
from goldline.errors import InputError
from goldline.report.render import open_published, write
from goldline.report.statement import later_changes, statement_page
from goldline.sql import fetch_rows
from goldline.storage.loads import Loads
from goldline.storage.months import FIGURES, ONE_MONTH, RULES, close, closed
from goldline.storage.tables import Connection, has, transaction
from goldline.storage.warehouse import FILE_NAME, Warehouse

CLOSING = {
    FIGURES: f"""from sla_monthly, (select as_of_date as build_date, built_at, goldline_version,
        data_note, make_timestamp(epoch_us(now())) as closed_at from publication) {ONE_MONTH}""",
    RULES: f"from sla_monthly_rules {ONE_MONTH}",
}


def statement(options: Namespace) -> None:
    month = (options.customer, options.month)
    with open_published(options.out) as marts, start_build(options) as build:
        if not has(marts, "main.sla_monthly"):
            raise InputError(f"An earlier Goldline published {options.out}. Build it again.")
        if not (options.out / FILE_NAME).exists():
            raise InputError(f"{options.out} has no {FILE_NAME}, in which a closed month is kept.")
        loads = Loads(Warehouse(build, options.out, is_example=None))
        store = loads.connection
        live = fetch_rows(marts, f"from sla_monthly {ONE_MONTH} order by all", *month)
        [publication] = fetch_rows(marts, "from publication")
        is_finished = options.month < publication["as_of_date"]
        unbuilt = _unbuilt(loads, publication["built_at"])
        # The month stays open if its statement cannot be written.
        with transaction(store):
            was_closed = bool(closed(store, FIGURES, *month))
            if not was_closed:
                if options.month >= datetime.now(UTC).date():  # --as-of can name any day
                    raise InputError(f"{options.month:%Y-%m} has not finished.")
                if unbuilt:
                    raise InputError(f"{unbuilt} Build again: a month is closed only once.")
                if not is_finished:
                    raise InputError(
                        f"The marts are as of {publication['as_of_date']}, when "
                        f"{options.month:%Y-%m} had not finished. Build after {options.month}."
                    )
                _refuse_unready(marts, live, options)
                tables = {
                    name: marts.sql(query, params=month).to_arrow_table()
                    for name, query in CLOSING.items()
                }
                close(store, tables)
            figures = closed(store, FIGURES, *month)
            changes = later_changes(figures, live) if is_finished else []
            rules = closed(store, RULES, *month)
            write(
                options.output, statement_page(figures, rules, changes, publication["as_of_date"])
            )
    state = f"was closed on {figures[0]['closed_at']:%Y-%m-%d}" if was_closed else "is now closed"
    print(f"{options.month:%Y-%m} {state} for {options.customer}. Wrote {options.output}")
    if changes:
        print("The month has changed since. The statement shows how, beside the closed figures.")
    if unbuilt:
        say(f"warning: {unbuilt} Build again to show any change beside the closed figures.")


def _unbuilt(loads: Loads, built_at: datetime) -> str | None:
    for load in reversed(loads.history()):
        if (load["withdrawn_at"] or load["loaded_at"]) > built_at:
            event = "was withdrawn" if load["withdrawn_at"] else "came"
            return f"Load {load['load_id']} {event} after the marts were built."
    return None


def _refuse_unready(marts: Connection, live: list[dict[str, Any]], options: Namespace) -> None:
    if not live:
        query = """select distinct strftime(as_of_date, '%Y-%m') as month from sla_monthly
            where customer_id = $1 order by 1 desc limit 12"""
        months = ", ".join(row["month"] for row in fetch_rows(marts, query, options.customer))
        raise InputError(
            f'The marts have no production documents of "{options.customer}" in '
            f"{options.month:%Y-%m}. Finished months of that customer: {months or 'none'}."
        )
    waiting = {row["doc_class"]: row["open_audit_count"] for row in live if row["open_audit_count"]}
    if waiting and not options.close_anyway:
        counts = ", ".join(f"{count:,} of {doc_class}" for doc_class, count in waiting.items())
        raise InputError(
            f"{options.month:%Y-%m} still has open audits: {counts}. Label them and build again, "
            "or pass --close-anyway, which the statement then says."
        )
