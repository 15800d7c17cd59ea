"""Inputs that are easy to forget, each at two sizes: `python benchmarks/awkward.py [NAME ...]`.

Ten times the input should take no more than ten times as long.
"""

import json
import sys
import tempfile
from functools import partial
from pathlib import Path

import duckdb
import openpyxl

import contenders as ours
import generate
from run import measure

NUMBER = "substr(document_id, 5)::int"


def _both(folder: Path, size: int, query: str, **more: str) -> Path:
    source = generate.fields(folder / "source", size)
    queries = {table: query.format(table) for table in ("labels", "extractions")}
    return generate.rewritten(folder, source, **queries | more)


def all_different(folder: Path, scale: int) -> Path:
    """200,000 values, none identical as text"""
    return generate.fields(folder, 20_000 * scale, identical=0)


def non_latin(folder: Path, scale: int) -> Path:
    """200,000 values, names in Cyrillic and Chinese"""
    names = "field_name in ('supplier', 'buyer', 'address')"
    text = "'東京 ' || translate(value, 'aeornAEORN', 'аеорнАЕОРН')"
    return _both(
        folder, 20_000 * scale, f"select * replace (if({names}, {text}, value) as value) from {{}}"
    )


def many_specs(folder: Path, scale: int) -> Path:
    """200 field specs over 2,000 documents"""
    kinds = 20 * scale
    specs = f"""select * replace (field_name || range as field_name), range as doc_class
        from '{folder}/source/field_specs.csv', range({kinds})"""
    return _both(
        folder,
        2_000 * scale,
        f"select * replace (field_name || ({NUMBER} % {kinds}) as field_name) from {{}}",
        field_specs=specs,
        documents=f"select distinct document_id, {NUMBER} % {kinds} as doc_class from labels",
    )


def many_customers(folder: Path, scale: int, customers: int = 0) -> Path:
    """50 customers, three years of windows, confidences"""
    return _both(
        folder,
        20_000 * scale,
        "from {}",
        extractions="""select *, draw(document_id || field_name, 1, 1000) / 999 as confidence
            from extractions""",
        documents=f"""select distinct document_id,
            {NUMBER} % {customers or 50 * scale} as customer_id,
            current_date - draw(document_id, 2, 1095) as processed_at from labels""",
        sla_targets="select 0.9 as threshold",
        settings="select 'history_days' as name, 1095 as value",
    )


def _records(folder: Path, documents: int):
    generate.fields(folder, documents)
    query = f"""select document_id, map(list(field_name), list(value))
        from '{folder}/labels.parquet' group by 1"""
    records = duckdb.sql(query).fetchall()
    (folder / "labels.parquet").unlink()
    return records


def json_files(folder: Path, scale: int) -> Path:
    """10,000 JSON files of labels"""
    (folder / "labels").mkdir(parents=True)
    for name, fields in _records(folder, 10_000 * scale):
        (folder / f"labels/{name}.json").write_text(json.dumps(fields))
    return folder


def responses(folder: Path, scale: int) -> Path:
    """10,000 Document AI responses; then with page images of 200 kB in place of 20 kB"""
    (folder / "extractions").mkdir(parents=True)
    page = {"image": {"content": "A" * 20_000 * scale}}
    with (folder / "labels.jsonl").open("w") as labels:
        for name, fields in _records(folder, 10_000):
            print(json.dumps({"document_id": name, **fields}), file=labels)
            entities = [{"type": kind, "mentionText": text} for kind, text in fields.items()]
            response = {"entities": entities, "pages": [page]}
            (folder / f"extractions/{name}.json").write_text(json.dumps(response))
    (folder / "extractions.parquet").unlink()
    return folder


def workbook(folder: Path, scale: int) -> Path:
    """5,000 rows of labels in a wide xlsx sheet"""
    records = _records(folder, 5_000 * scale)
    book = openpyxl.Workbook(write_only=True)
    sheet, names = book.create_sheet(), sorted(records[0][1])
    sheet.append(["document_id", *names])
    for name, fields in records:
        sheet.append([name, *map(fields.get, names)])
    book.save(folder / "labels.xlsx")
    return folder


def validate(folder: Path, scale: int) -> Path:
    """`validate` on 200,000 values"""
    return generate.fields(folder, 20_000 * scale)


def report(folder: Path, scale: int) -> Path:
    """a customer's report on 200,000 values over three years"""
    return many_customers(folder, scale, customers=1)


CASES = [
    all_different,
    non_latin,
    many_specs,
    many_customers,
    json_files,
    responses,
    workbook,
    validate,
    report,
]
OTHER_WORK = {validate: partial(ours.command, "validate"), report: ours.report}

if __name__ == "__main__":
    print("| `goldline run` on | time | ten times as much |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for case in CASES:
            if case.__name__ in sys.argv[1:] or not sys.argv[1:]:
                folders = [
                    case(Path(scratch, f"{case.__name__}-{scale}"), scale) for scale in (1, 10)
                ]
                work = OTHER_WORK.get(case, partial(ours.command, "run"))
                cell = "{0.seconds:.1f} s" + ", {0.peak_gigabytes:.2f} GB" * (case is responses)
                times = [cell.format(measure(work, folder)) for folder in folders]
                print(f"| {case.__doc__} | {' | '.join(times)} |", flush=True)
