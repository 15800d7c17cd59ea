import random

import pytest
from sklearn.metrics import cohen_kappa_score

import goldline
from support import one, pick, row, rows_of, spec


def test_agreement_under_each_fields_own_rule():
    chance = random.Random(6)
    first = chance.choices(["a", "b", "c", ""], k=100)
    second = [value if chance.random() < 0.7 else chance.choice("abc") for value in first]
    labels = []
    for number in range(100):
        for annotator, kinds, total, amounts in [
            ("p", first, 100, [1, 5, 9]),
            ("q", second, 101, [2, 7]),
        ]:
            values = [("kind", kinds[number]), ("currency", "USD"), ("total", total)]
            values += [("amounts", amount) for amount in amounts]
            labels += [row(number, field, value, annotator_id=annotator) for field, value in values]
        labels.append(row(number, "total", 5, annotator_id="r", source="hitl_confirmed"))
        labels.append(row(number, "total", 5, annotator_id="s", is_correction=True))
    specs = [
        spec("kind", "category"),
        spec("currency", "category"),
        spec("total", "number", "within_amount", 1),
        spec("amounts", "number", "within_amount", 1, is_list=True),
    ]
    scores = goldline.score([], labels, specs)
    found = {field["field_name"]: field for field in rows_of(scores, "annotator_agreement")}

    assert found["kind"]["kappa"] == pytest.approx(cohen_kappa_score(first, second))
    assert pick(found["currency"], "agreement kappa is_ambiguous") == (1, None, False)
    assert "chance" in found["currency"]["kappa_reason"]
    assert pick(found["total"], "pair_count agreement") == (100, 1)
    assert pick(found["amounts"], "agreement is_ambiguous") == (2 / 5, True)
    disputed = rows_of(scores, "annotator_disagreements", "field_name = 'kind'")
    assert {int(d["document_id"]) for d in disputed} == {
        n for n in range(100) if first[n] != second[n]
    }
    assert one(scores, "alerts", "alert_type = 'ambiguous_field' and field_name = 'kind'")
