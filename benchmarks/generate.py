"""Seeded, generated inputs for the benchmarks, written as Parquet in the input tables' shape."""

import json
import random
from pathlib import Path

import duckdb

FIELD_SPECS = """field_name,field_type,match_rule,tolerance
supplier,string,similarity,0.9
buyer,string,similarity,0.9
address,string,similarity,0.9
invoice_number,string,exact,
order_number,string,exact,
issue_date,date,exact,
due_date,date,exact,
subtotal,number,within_percent,1
tax,number,within_percent,1
total,number,within_percent,1
"""
ITEM_SPECS = """field_name,field_type,match_rule,tolerance,is_list
items.description,string,similarity,0.9,true
items.quantity,number,exact,,true
items.price,number,within_percent,1,true
"""
# draw(key, salt, n) is a whole number below n that depends on nothing else.
MACROS = """
create macro draw(key, salt, n) as (hash(hash(key) + 0, salt, {seed}) % n)::int;
create macro word(key, salt) as ['Alder', 'Birch', 'Cedar', 'Delta', 'Ember', 'Fjord', 'Granite',
    'Harbor', 'Indigo', 'Juniper', 'Kestrel', 'Lumen', 'Meadow', 'Nimbus', 'Orchard', 'Pioneer'
    ][1 + draw(key, salt, 16)];
create macro company(key) as word(key, 1) || ' ' || word(key, 2) || ' ' || draw(key, 3, 10000);
create macro doc_id(number) as printf('doc-%08d', number);
"""


def _connect(folder: Path, seed: int) -> duckdb.DuckDBPyConnection:
    folder.mkdir(parents=True, exist_ok=True)
    connection = duckdb.connect()
    connection.execute("set enable_progress_bar = false;" + MACROS.format(seed=seed))
    return connection


def _write(connection: duckdb.DuckDBPyConnection, folder: Path, **queries: str) -> Path:
    for table, query in queries.items():
        connection.sql(query).write_parquet(str(folder / f"{table}.parquet"))
    return folder


def fields(
    folder: Path, documents: int, labelled_every: int = 1, identical: int = 72, seed: int = 1
) -> Path:
    """Ten fields a document. `identical` percent of pairs are the same text; 5% are errors."""
    connection = _connect(folder, seed)
    (folder / "field_specs.csv").write_text(FIELD_SPECS)
    names = [line.split(",")[0] for line in FIELD_SPECS.splitlines()[1:]]
    connection.execute(f"""
        create view cells as
        select
            key // 10 as number, key % 10 as field, key, draw(key, 4, 100) as luck,
            doc_id(number) as document_id, {names}[field + 1] as field_name,
            date '2022-01-01' + draw(key, 5, 1500) as day,
            (1 + draw(key, 6, 9999999)) * 0.01 as amount,
            case
                when field < 3 then company(key)
                when field < 5 then 'N-' || draw(key, 7, 99999999)
                when field < 7 then day::varchar
                else amount::varchar
            end as truth
        from range({documents * 10}) as keys(key)
    """)
    extracted = f"""
        case
            when luck < {identical} then truth
            when luck >= 95 then case
                when field < 3 then company(key + 1)
                when field < 5 then truth || '0'
                when field < 7 then (day + 3)::varchar
                else (amount * 2)::varchar
            end
            when field < 3 then if(luck % 2 = 0, upper(truth), truth || '.')
            when field < 5 then lower(truth)
            when field < 7 then strftime(day, '%B %d, %Y')
            else if(luck % 2 = 0, format('${{:,.2f}}', amount), (amount + 0.01)::varchar)
        end"""
    return _write(
        connection,
        folder,
        labels=f"""select document_id, field_name, truth as value from cells
            where number % {labelled_every} = 0""",
        extractions=f"""select document_id, field_name, {extracted} as value from cells
            where draw(key, 8, 100) > 0""",
    )


def entities(folder: Path, documents: int, rules: int = 0, seed: int = 1) -> Path:
    """Ten entities a document. With `rules`, each is found by up to two rules of its type."""
    connection = _connect(folder, seed)
    types = ["person", "company", "place", "date", "amount"]
    (folder / "field_specs.csv").write_text(
        "field_name,field_type\n" + "".join(f"{name},entity\n" for name in types)
    )
    connection.execute(f"""
        create view mentions as
        select
            key, doc_id(key // 10) as document_id, draw(key, 4, 5) as kind,
            {types}[kind + 1] as field_name, word(key, 1) || ' ' || word(key, 2) as value,
            key % 10 * 40 as span_start, span_start + length(value) as span_end
        from range({documents * 10}) as keys(key)
    """)
    columns = "document_id, field_name, span_start, span_end"
    rule = f", 'rule-' || (kind + 5 * draw(key, 9 + finder, {rules // 5})) as rule_id"
    return _write(
        connection,
        folder,
        labels=f"select {columns}, value from mentions",
        extractions=f"""
            select {columns}, if(draw(key, 5 + finder, 10) = 0, word(key, 7), value) as value
                {rule if rules else ""}
            from mentions, range({2 if rules else 1}) as finders(finder)
            where draw(key, 12 + finder, 20) > 10 * finder order by key""",
    )


def invoices(folder: Path, documents: int, items: int = 20, seed: int = 1) -> Path:
    """Line items of three columns, extracted in another order, with slips and dropped rows."""
    connection = _connect(folder, seed)
    (folder / "field_specs.csv").write_text(ITEM_SPECS)
    connection.execute(f"""
        create view items as
        select
            key, doc_id(key // {items}) as document_id, company(key) as description,
            1 + draw(key, 4, 12) as quantity, (100 + draw(key, 5, 99999)) * 0.01 as price
        from range({documents * items}) as keys(key)
    """)
    cells = """select document_id, ({item})::varchar as item_id,
        unnest(['items.description', 'items.quantity', 'items.price']) as field_name,
        unnest([{description}, ({quantity})::varchar, ({price})::varchar]) as value from items"""
    return _write(
        connection,
        folder,
        labels=cells.format(
            item=f"key % {items}", description="description", quantity="quantity", price="price"
        ),
        extractions=cells.format(
            item=f"{items} - key % {items}",
            description="if(draw(key, 6, 5) = 0, description || '.', description)",
            quantity="quantity + (draw(key, 7, 25) = 0)::int",
            price="price * if(draw(key, 8, 25) = 0, 2, 1) + 0.01 * (draw(key, 9, 5) = 0)::int",
        )
        + " where draw(key, 10, 50) > 0",
    )


def clauses(folder: Path, count: int) -> Path:
    """Clauses of 20 kB, as JSON Lines. Most are lightly edited, and a tenth unrelated."""
    chance = random.Random(1)
    words = ["".join(chance.choices("etaoinshrdlucm", k=chance.randint(2, 9))) for _ in range(3000)]
    weights = [1 / rank for rank in range(1, 3001)]
    folder.mkdir(parents=True)
    (folder / "field_specs.csv").write_text(
        "field_name,field_type,match_rule,tolerance\nclause,string,similarity,0.9"
    )
    with (
        (folder / "labels.jsonl").open("w") as labels,
        (folder / "extractions.jsonl").open("w") as extractions,
    ):
        for number in range(count):
            text, other = (chance.choices(words, weights, k=3100) for _ in range(2))
            edited = [
                new if chance.random() < (0.02 if number % 10 < 9 else 1) else old
                for old, new in zip(text, other, strict=True)
            ]
            for file, clause in [(labels, text), (extractions, edited)]:
                print(json.dumps({"document_id": number, "clause": " ".join(clause)}), file=file)
    return folder


def rewritten(folder: Path, source: Path, **queries: str) -> Path:
    """Another generated folder, changed by queries that may read its labels and extractions."""
    connection = _connect(folder, seed=2)
    (folder / "field_specs.csv").write_text((source / "field_specs.csv").read_text())
    for table in ("labels", "extractions"):
        connection.read_parquet(str(source / f"{table}.parquet")).create_view(table)
    tables = {"labels": "from labels", "extractions": "from extractions"} | queries
    if "field_specs" in tables:
        (folder / "field_specs.csv").unlink()
    return _write(connection, folder, **tables)
