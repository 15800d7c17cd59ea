"""What labelling tools and entity extractors write is read as the entities that it means."""

import csv
import json

import pytest

import goldline
from goldline.errors import InputError
from goldline.inputs.shapes.entities import chunks
from support import entity, issues, outcomes, row, rows_of, spec

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

TEXT = "🚆 Mira Holt left Bergen"
SPANS = [("PER", "Mira Holt", 2, 11), ("LOC", "Bergen", 17, 23)]
SPECS = [spec("PER", "entity", "exact"), spec("LOC", "entity", "exact")]
OFFSETS = [{"start": start, "end": end, "label": kind} for kind, _, start, end in SPANS]
TOKENS = [{"start": s, "end": e} for s, e in [(0, 1), (2, 6), (7, 11), (12, 16), (17, 23)]]
IN_UTF16 = [{"start": s + 1, "end": e + 1, "text": t, "labels": [k]} for k, t, s, e in SPANS]
RESULTS = [{"from_name": "label", "type": "labels", "value": value} for value in IN_UTF16]
PIECES = [("B-PER", "mira", 2, 2, 6), ("I-PER", "ho", 3, 7, 9), ("I-PER", "##lt", 4, 9, 11)]
RECORDS = {
    "doccano": {"label": [[start, end, kind] for kind, _, start, end in SPANS], "Comments": []},
    "doccano relations": {
        "entities": [{"label": k, "start_offset": s, "end_offset": e} for k, _, s, e in SPANS],
        "relations": [],
    },
    "spacy": {"ents": OFFSETS, "tokens": TOKENS, "sents": [{"start": 0, "end": 23}]},
    "prodigy": {
        "spans": [{"token_start": 1, "token_end": 2, "label": "PER"}, OFFSETS[1]],
        "tokens": TOKENS,
        "answer": "accept",
    },
    "tags": {"tokens": TEXT.split(), "ner_tags": ["O", "B-PER", "E-PER", "O", "S-LOC"]},
    "aggregated": {
        "entities": [
            {"entity_group": k, "word": t.lower(), "score": 0.9, "start": s, "end": e}
            for k, t, s, e in SPANS
        ]
    },
    "pieces": {
        "output": [
            {"entity": tag, "word": word, "index": index, "score": 0.9, "start": s, "end": e}
            for tag, word, index, s, e in [*PIECES, ("I-LOC", "bergen", 6, 17, 23)]
        ]
    },
    "langextract": {
        "extractions": [
            {
                "extraction_class": k,
                "extraction_text": t,
                "char_interval": {"start_pos": s, "end_pos": e},
            }
            for k, t, s, e in SPANS
        ]
    },
}


def truth(*ids):
    return [entity(name, kind, text, start) for name in ids for kind, text, start, _ in SPANS]


@pytest.mark.parametrize("side", ["labels", "extractions"])
def test_each_format_gives_its_entities(side):
    records = [{"id": name, "text": TEXT, **record} for name, record in RECORDS.items()]
    records.append({"id": "no", "text": TEXT, "spans": OFFSETS, "answer": "reject"})
    tables = {"labels": truth(*RECORDS), "extractions": truth(*RECORDS), side: records}
    scores = goldline.score(**tables, field_specs=SPECS)
    assert outcomes(scores) == dict.fromkeys(RECORDS, "correct correct")
    assert "offsets_miss_text" not in issues(scores)


def test_tokens_are_never_scored_and_a_text_is_its_own_id():
    task = {"text": TEXT, "tokens": [{"text": "x", **t} for t in TOKENS], "answer": "accept"}
    scores = goldline.score(
        labels=[task | {"spans": OFFSETS}], extractions=[(TEXT, {"entities": []})]
    )
    assert list(outcomes(scores).values()) == ["missed missed"]


def test_tags_start_and_end_entities():
    tags = ["I-A", "I-A", "B-A", "I-B", "O", "B-A", "E-A", "I-A", "S-A", "U-B", "B-B", "L-B"]
    spans = [(0, 1), (2, 2), (3, 3), (5, 6), (7, 7), (8, 8), (9, 9), (10, 11)]
    assert [found[1:] for found in chunks(tags)] == spans


def test_conll_with_labels_and_output_in_one_file(tmp_path):
    path = tmp_path / "tagged.txt"
    path.write_text("-DOCSTART- O O\n\nMira B-PER B-PER\nHolt I-PER O\n\n# O O\nOslo S-LOC B-LOC\n")
    scores = goldline.score(labels=path, extractions=path, field_specs=SPECS)
    assert outcomes(scores) == {"1": "missed spurious", "2": "correct"}


@pytest.mark.parametrize("form", ["json", "min", "csv"])
def test_label_studio(form, tmp_path):
    data = {"document_id": "007", "url": "files/007", "text": TEXT}
    total = {"from_name": "total", "type": "textarea", "value": {"text": ["12.50"]}}
    work = {"id": 1, "completed_by": 1, "result": [*RESULTS, total]}
    cancelled = {"id": 2, "completed_by": 2, "was_cancelled": True, "result": []}
    predictions = [{"model_version": "m", "result": RESULTS}]
    full = {"id": 5, "data": data, "annotations": [work, cancelled], "predictions": predictions}
    flat = data | {"id": 5, "annotator": 1, "annotation_id": 1, "total": "12.50", "label": IN_UTF16}
    path = tmp_path / ("export.csv" if form == "csv" else "export.json")
    with path.open("w", encoding="utf-8", newline="") as file:
        if form == "csv":
            csv.writer(file).writerows([flat, (flat | {"label": json.dumps(IN_UTF16)}).values()])
        else:
            json.dump([full if form == "json" else flat], file)
    scores = goldline.score(labels=path, extractions=[*truth("007"), row("007", "total", "12.50")])
    assert outcomes(scores, "run_id = 'production'") == {"007": "correct correct correct"}
    assert "offsets_miss_text" not in issues(scores)
    if form == "json":
        assert outcomes(scores, "run_id = 'predictions:m'") == {"007": "correct correct missed"}


def test_offsets_that_miss_their_text_are_an_issue():
    scores = goldline.score(
        labels=[entity("a", "LOC", "Bergen", 18), entity("a", "PER", "Mira", 3000)],
        extractions=[entity("a", "LOC", "Bergen", 17), entity("a", "PER", "Holt", 2)],
        documents=[{"document_id": "a", "text": TEXT}],
    )
    found = rows_of(scores, "input_issues", "issue_type = 'offsets_miss_text'")
    assert [(issue["table_name"], issue["example"]) for issue in found] == [
        ("extractions", 'a: "Holt", where the text has "Mira"'),
        ("labels", 'a: "Mira", where the text has ""'),
    ]


def test_a_span_outside_its_text_is_refused():
    with pytest.raises(InputError, match="from 2 to 99"):
        goldline.score(labels=[{"text": TEXT, "label": [[2, 99, "PER"]]}], extractions=truth("a"))
