"""One row for each document, which each load keeps up, and how it spares a build the old ones.

Most documents are old, unlabelled and in good order, and a build only counts them. Of those that
are alike it reads one, whose `unread_documents` and `unread_rows` say how many it stands for.
No mart may differ from that of a build that reads them all.

A summary holds dates and names as the staging models read them. To change that needs a new format.
"""

from goldline.engine.build import Build
from goldline.engine.project import Project
from goldline.sql import literal
from goldline.storage import field_names
from goldline.storage.layout import (
    IN_HAND,
    RUN_ID,
    STORE,
    VERSIONS_A_LOAD,
    as_staged,
    document_key,
    in_hand,
    short_hash,
    shown,
)
from goldline.storage.tables import Connection

SUMMARIES = f"{STORE}.document_summaries"
NAMING_LABELLED = ["labels", "eval_sets", "frozen_eval_sets"]
# An open audit's form has the fields that production gave, however old the document is.
REMEMBERED = ["goldline__frozen_eval_sets", "goldline__audit_samples"]
# As in int_goldline__id_issues, which reports an id that is nearly a labelled one.
LOOSE_ID = r"""regexp_replace(lower(trim(document_id::varchar)),
    '^.*[/\x5c]|^0+|\.(0+|[a-z][a-z0-9]{1,3})$', '', 'g')"""
LOOSE_KEY = short_hash(LOOSE_ID)
DAY = "customer_id, doc_class, processed_date"
CHOSEN = "memory.main.chosen_documents"
ROW_GROUP = 122_880


def summaries(project: Project) -> str:
    """A query for those of the documents in hand. One that is not listed has only its key."""
    merged = f"""from {STORE}.merged_documents
        semi join ({in_hand("documents")}) using (document_key)"""
    listed = as_staged(project, "documents", merged, *project.inputs["documents"].columns)
    times = "select distinct extracted_at, extracted_at as value from answers"
    # The same answer twice running is shown once.
    changed = f"""{in_hand("extractions")}
        qualify version_key is distinct from lag(version_key)
            over (partition by unit_key order by load_id)"""
    return f"""
        with listed as materialized (select *, {document_key()} as document_key from ({listed})),
        answers as materialized (
            select document_key, {RUN_ID} = 'production' as is_production, rule_id, extracted_at,
                min(load_id) as load_id, count(*) as row_count, count(span_start) as span_count
            from {STORE}.extractions join (
                select version_key, document_key, load_id
                from ({changed}) semi join listed using (document_key)) using (version_key)
            group by all),
        answered as (
            select document_key, min(load_id) filter (is_production) as answered_load_id,
                bool_and(is_production) as is_production, sum(span_count) as span_count,
                sum(row_count) as row_count, max(moment) as last_moment,
                sum(distinct {short_hash("rule_id")}) as rules_key
            from answers left join (
                select value as extracted_at, extracted_at as moment
                from ({as_staged(project, "extractions", times, "extracted_at", "value")}))
                using (extracted_at)
            group by document_key),
        loaded as (
            select document_key, min(load_id) filter (table_name = 'documents') as listed_load_id,
                min(load_id) filter (table_name = 'labels') as labelled_load_id
            from {IN_HAND} group by document_key)
        select
            loaded.*, answered_load_id, document_id, {DAY}, rules_key,
            {LOOSE_KEY} as loose_key, coalesce(row_count, 0) as row_count,
            (epoch_us(last_moment) - epoch_us(processed_at)) / 3.6e9 as latest_hours,
            coalesce(copies = 1 and document_id is not null and processed_date is not null
                and unreadable is null and is_production is not false
                and (text is null or coalesce(span_count, 0) = 0), false) as is_plain
        from loaded
        left join (select distinct on (document_key) *,
            count(*) over (partition by document_key) as copies from listed) using (document_key)
        left join answered using (document_key)"""


def needed_rows(build: Build, connection: Connection) -> dict[str, str]:
    """Queries to land in place of the whole tables. This starts the build, which has those."""
    connection.execute(f"create table {CHOSEN} as {_chosen(build)}")
    if not connection.execute(f"from {CHOSEN} where unread_documents > 0 limit 1").fetchall():
        return {}
    store = f"warehouse.{STORE}"
    field_name = field_names.renamed(connection, "extractions")

    def documents(condition: str) -> str:
        return f"""from (from {store}.merged_documents where {condition})
            join {CHOSEN} using (document_key)"""

    def extractions(condition: str) -> str:
        versions = f"""(from {store}.current_extractions semi join {CHOSEN} using (document_key)
            where {condition})"""
        return shown(
            "extractions", f"(from {store}.extractions where {condition})", versions, field_name
        )

    # Many models read these. The newest loads are read where they lie, and the few rows that are
    # needed from all the others are gathered once.
    queries = {}
    for table, rows, keys, position, step in [
        ("documents", documents, "merged_documents", "rowid", ROW_GROUP),
        ("extractions", extractions, "current_extractions", "version_key", VERSIONS_A_LOAD),
    ]:
        [(start,)] = connection.execute(f"""
            select arg_max(place, surplus) * {step} from (
                select place, sum(2 * count(unread_rows) - count(*)) over (order by place desc)
                    as surplus
                from (select document_key, {position} // {step} as place from {STORE}.{keys})
                left join {CHOSEN} using (document_key) group by place)""").fetchall()
        older = f"memory.main.older_{table}"
        connection.execute(f"create table {older} as {rows(f'{position} < {start or 0}')}")
        queries[table] = f"from {older} union all {rows(f'{position} >= {start or 0}')}"
    return queries


def _chosen(build: Build) -> str:
    [settings] = build.rows("stg_goldline__settings")
    today, hours = f"date '{settings['as_of_date']}'", f"{settings['delivery_hours']}::double"
    recent = f"{today} - {settings['audit_lookback_days']}"
    naming = [build.project.inputs[table].relation for table in NAMING_LABELLED]
    naming += [build.project.nodes[name].relation for name in REMEMBERED]
    named = " union all ".join(f"select {LOOSE_KEY} from {n}" for n in naming)
    # As in goldline__audit_samples. A day that was never drawn has no threshold.
    ticket = """('0x' || left(md5(draw_seed || ':audit:' || document_id), 13))::bigint
        / power(16, 13)"""
    can_be_drawn = f"""case when threshold is not null then {ticket} < threshold
        else processed_date >= first_date
            and processed_date >= {today} - {settings["history_days"]} end"""
    return f"""
        with issued as (
            select *, sample_date as processed_date,
                coalesce(seed, {literal(settings["audit_seed"])}) as draw_seed
            from {build.project.nodes["goldline__audit_samples"].relation}),
        drawn as (
            select {DAY}, min(draw_seed) as draw_seed,
                coalesce(min(coalesce(least_chance, chance)), max({ticket})) as threshold
            from issued group by all),
        marked as (
            select *, not is_plain
                or processed_date >= {recent}
                or latest_hours > {hours}
                or loose_key in ({named})
                or document_key in (select document_key from {STORE}.current_extractions
                    where late_hours > {hours})
                or {settings["audit_documents_per_day"]} > 0 and {can_be_drawn} as is_needed
            from {SUMMARIES}
            left join drawn using ({DAY})
            left join (select customer_id, doc_class, min(processed_date) as first_date
                from drawn group by all) using (customer_id, doc_class))
        -- The least id, since messages name that one.
        select arg_min(document_key, coalesce(document_id, '')) as document_key,
            count(*) - 1 as unread_documents,
            sum(row_count) - arg_min(row_count, coalesce(document_id, '')) as unread_rows
        from marked
        group by if(is_needed, marked.document_key, null), {DAY}, rules_key, row_count > 0"""
