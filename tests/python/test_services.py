"""Responses of extraction services. All but the published ones are generated here."""

import json
import re
import tracemalloc

import pytest

import goldline
from support import PUBLIC_DATA, needs_public_data, outcomes, pick, rows_of


def saved(folder, **responses):
    folder.mkdir(exist_ok=True)
    for name, response in responses.items():
        (folder / f"{name}.json").write_text(json.dumps(response))
    return folder


def snake_case(node):
    if isinstance(node, dict):
        return {
            re.sub("(?<=[a-z])([A-Z])", r"_\1", key).lower(): snake_case(inner)
            for key, inner in node.items()
        }
    return list(map(snake_case, node)) if isinstance(node, list) else node


def expense(kind, text, confidence=90, **more):
    value = {"Text": text, "Confidence": confidence}
    return {"Type": {"Text": kind, "Confidence": 1}, "ValueDetection": value, **more}


def expense_page(name, price, *fields):
    cells = [expense("ITEM", name), expense("PRICE", price), expense("EXPENSE_ROW", name + price)]
    table = {"LineItems": [{"LineItemExpenseFields": cells}]}
    return {"SummaryFields": fields, "LineItemGroups": [table]}


def block(name, kind, links=None, **more):
    related = [{"Type": link, "Ids": ids} for link, ids in (links or {}).items()]
    return {"Id": name, "BlockType": kind, "Relationships": related, **more}


def azure(kind, value, text=None, confidence=0.9):
    key = f"value{kind[0].upper()}{kind[1:]}"
    return {"type": kind, key: value, "content": text, "confidence": confidence}


def sdk(kind, value, text=None):
    return {"value_type": kind, "value": value, "content": text, "confidence": 0.9}


def line_item(name, price):
    cells = {"line_item/item": name, "line_item/price": price}
    properties = [{"type": kind, "mentionText": text} for kind, text in cells.items()]
    return {"type": "line_item", "mentionText": name + price, "properties": properties}


LINES = [("Pen", "2.00"), ("Ink", "3.00")]
INVOICE = {"total": "$5.00", "items": [{"item": name, "price": price} for name, price in LINES]}
FORM = {"full_name": "Li Wei", "paid": True, "due": None}
PAGES = [
    {
        "NextToken": "more",
        "Blocks": [
            block("k", "KEY_VALUE_SET", {"VALUE": ["v"], "CHILD": ["w"]}, EntityTypes=["KEY"]),
            block("w", "WORD", Text="Paid:"),
            block("q1", "QUERY", {"ANSWER": ["a"]}, Query={"Text": "Who?", "Alias": "FULL_NAME"}),
            block("q2", "QUERY", Query={"Text": "When?", "Alias": "DUE"}),
        ],
    },
    {
        "Blocks": [
            block("v", "KEY_VALUE_SET", {"CHILD": ["s"]}, EntityTypes=["VALUE"]),
            block("s", "SELECTION_ELEMENT", SelectionStatus="SELECTED"),
            block("a", "QUERY_RESULT", Text="Li Wei", Confidence=83),
            block("q3", "QUERY", Query={"Text": "Who?", "Alias": "FULL_NAME"}),
        ]
    },
]


def invoices():
    rows = [{"Item": azure("string", n, n), "Price": azure("number", 0, p)} for n, p in LINES]
    fields = {
        "Total": azure("currency", {"amount": 500}, "$5.00"),
        "Items": azure("array", [azure("object", row) for row in rows]),
    }
    rows = [{"Item": sdk("string", n, n), "Price": sdk("float", 0, p)} for n, p in LINES]
    sdk_fields = {
        "Total": sdk("currency", {"amount": 500}, "$5.00"),
        "Items": sdk("list", [sdk("dictionary", row) for row in rows]),
    }
    result = {"apiVersion": "2024-11-30", "modelId": "m", "pages": []}
    anchor = {"textSegments": [{"endIndex": "5"}]}
    total = {"type": "total", "textAnchor": anchor, "confidence": 0.9}
    google = {"text": "$5.00 due", "entities": [total, *(line_item(*line) for line in LINES)]}
    label = {"LabelDetection": {"Text": "Total:"}}
    pages = [
        expense_page(*LINES[0], expense("TOTAL", "$5.00"), expense("OTHER", "2", **label)),
        expense_page(*LINES[1], expense("TOTAL", "$5.00", 40)),
    ]
    v2 = json.loads(json.dumps(fields).replace('"content"', '"text"'))
    return {
        "textract": {"ExpenseDocuments": pages},
        "textract_held": {"response": {"ExpenseDocuments": pages}},
        "azure_v2": {"analyzeResult": {"documentResults": [{"fields": v2}]}},
        "azure_rest": {"status": "succeeded", "analyzeResult": {"documents": [{"fields": fields}]}},
        "azure_as_dict": result | {"documents": [{"fields": fields}]},
        "azure_to_dict": snake_case(result) | {"documents": [{"fields": sdk_fields}]},
        "google": google,
        "google_wrapped": {"document": google},
        "google_snake": json.loads(json.dumps(snake_case(google)).replace('"type"', '"type_"')),
    }


def forms():
    def layout(text):
        return {"textAnchor": {"content": text}}

    pairs = {"Full name:": "Li Wei", "Paid": ":selected:", "Due": None}
    pairs = [{"key": {"content": k}, "value": v and {"content": v}} for k, v in pairs.items()]
    fields = {
        "FullName": {"valueString": "Li Wei"},
        "Paid": azure("selectionMark", "selected", ":selected:"),
        "Due": None,
    }
    google = [
        {"fieldName": layout("Full name:\n"), "fieldValue": layout("Li Wei\n")},
        {"fieldName": layout("Paid"), "fieldValue": layout("x"), "valueType": "filled_checkbox"},
    ]
    return {
        "textract_form": PAGES,
        "azure_pairs": {"analyzeResult": {"keyValuePairs": pairs}},
        "azure_form": {"analyzeResult": {"documents": [{"fields": fields}]}},
        "google_form": {"pages": [{"formFields": google}]},
    }


def test_every_form_of_response_meets_labels_as_users_write_them(tmp_path):
    shards = {
        f"sharded-{index}": {
            "shardInfo": {"shardIndex": str(index), "shardCount": "2"},
            "entities": [line_item(*line), *[{"type": "total", "mentionText": "$5.00"}] * index],
        }
        for index, line in enumerate(LINES)
    }
    shards["batch-0"] = invoices()["google"] | {"shardInfo": {"shardCount": "1"}}
    failed = {"aws_failed": {"JobStatus": "FAILED"}}
    failed["azure_failed"] = {"status": "failed", "createdDateTime": "2025-01-01T00:00:00Z"}
    folder = saved(tmp_path / "responses", **invoices(), **forms(), **shards, **failed)
    whole = [*invoices(), "sharded", "batch"]
    labels = [{"document_id": name} | INVOICE for name in [*whole, *failed]]
    labels += [{"document_id": name} | FORM for name in forms()]
    with goldline.score(folder, labels) as scores:
        found = outcomes(scores, "outcome <> 'correct_absent'")
        totals = rows_of(scores, "field_verdicts", "field_name = 'total' and confidence = 0.9")
    assert {name: text.split() for name, text in found.items()} == (
        {name: ["correct"] * 5 for name in whole}
        | {name: ["correct"] * 2 for name in forms()}
        | {name: ["missed"] * 5 for name in failed}
    )
    assert {total["document_id"] for total in totals} == {*invoices(), "batch"}


@pytest.mark.parametrize(
    ("response", "message"),
    [
        ({"Blocks": PAGES[0]["Blocks"]}, "all the pages"),
        ({"ExpenseDocuments": [5]}, "not as Amazon Textract writes it"),
        ({"JobStatus": "FAILED"}, "cannot be read as labels"),
    ],
)
def test_a_broken_response_is_refused(tmp_path, response, message):
    with pytest.raises(goldline.InputError, match=message):
        goldline.score([], saved(tmp_path / "labels", a=response))


def test_page_images_are_not_kept(tmp_path):
    image = "A" * 1_000_000
    response = invoices()["google"] | {"pages": [{"image": {"content": image}}]}
    folder = saved(tmp_path / "responses", **{f"d{number}": response for number in range(40)})
    labels = [{"document_id": "d0"} | INVOICE]
    goldline.score(labels, labels).close()
    tracemalloc.start()
    try:
        goldline.score(folder, labels).close()
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20 * len(image)


@needs_public_data
def test_the_makers_published_responses():
    with goldline.score(PUBLIC_DATA / "formats", PUBLIC_DATA / "formats") as scores:
        verdicts = rows_of(scores, "field_verdicts", "outcome <> 'correct_absent'")
    assert {verdict["outcome"] for verdict in verdicts} == {"correct"}
    values = {v["field_name"]: pick(v, "extracted_value confidence") for v in verdicts}
    assert values["TOTAL"][0] == "$6231.09"
    assert values["DUE_DATE"] == ("01/31/2021", pytest.approx(0.9999, abs=1e-4))
    assert values["PAYSTUB_PERIOD_PAY_DATE"] == ("04/29/2019", 0.83)
    assert "PAYSTUB_PERIOD_START_DATE" not in values
    assert values["InvoiceTotal"] == ("$110.00", 0.989)
    assert values["total_amount"] == ("2140.00", pytest.approx(0.738, abs=1e-3))
    assert sum(v["document_id"] == "azure_invoice_v2" for v in verdicts) == 26
    names = [verdict["field_name"] for verdict in verdicts]
    assert names.count("line_items.ITEM") == 4
    assert sum(name.startswith("line_item.") for name in names) == 12
