"""Model answers, API responses made with their makers' types, and Python objects."""

import json
from dataclasses import dataclass
from enum import Enum

import pydantic
import pytest
from anthropic.types.messages import MessageBatchIndividualResponse
from openai.types.chat import ChatCompletion
from openai.types.responses import Response

from goldline import InputError
from goldline.engine.build import Build
from goldline.inputs.options import ReadOptions
from goldline.inputs.reader import Reader
from support import spec, write_tables

FIELDS = {"vendor": "Elm", "total": 55}
WHOLE = json.dumps(FIELDS)
READ = [("total", "55"), ("vendor", "Elm")]
LABELS = [{"document_id": "a", **FIELDS}]
NOTHING = [(None, None)]


@pytest.fixture(scope="module")
def read():
    build = Build({})

    def read(extractions, labels=LABELS, **tables):
        notes, found = [], {}
        given = {"extractions": extractions, "labels": labels, **tables}
        reader = Reader(build, ReadOptions(), notes.append)
        query = reader.read({name: [table] for name, table in given.items()})["extractions"]
        rows = f"select document_id, field_name, value from ({query}) order by all"
        for document_id, *cells in build.connection.sql(rows).fetchall():
            found.setdefault(document_id, []).append(tuple(cells))
        return found, " ".join(notes)

    yield read
    build.close()


WHOLE_ANSWERS = [
    WHOLE,
    f"```json\n{WHOLE}\n```",
    f"I filled in {{vendor}}:\n```\n{WHOLE}\n```\nAnything else?",
    f"Here it is [1]: {WHOLE}. Done.",
    f'<think>Is it {{"total": 1}}?</think>{WHOLE}',
    f"[{WHOLE}]",
    json.dumps(WHOLE),
    json.dumps({"document_id": "another", **FIELDS}),
]
BROKEN_ANSWERS = [
    "",
    "I cannot help with that.",
    WHOLE[:-1],
    f'{{"first": {WHOLE}, "second": ',
    f'[{WHOLE}, {{"ven',
    f"<think>Perhaps {WHOLE}",
    f'{WHOLE} or {{"total": 56}}',
    f'```json\n{WHOLE}\n```\nNo, rather:\n```json\n{{"tot',
]


@pytest.mark.parametrize("route", ["key", "cell", "by id", "json", "txt"])
def test_nothing_is_repaired_into_an_answer(read, tmp_path, route):
    answers = {f"whole{n}": text for n, text in enumerate(WHOLE_ANSWERS[:-1])}
    answers |= {f"broken{n}": text for n, text in enumerate(BROKEN_ANSWERS)}
    if route in ("json", "txt"):
        for name, text in answers.items():
            (tmp_path / f"{name}.{route}").write_text(text)
        given = tmp_path
    else:
        answers["whole"] = WHOLE_ANSWERS[-1]
        records = [{"id": name, "response": text, "seconds": 2} for name, text in answers.items()]
        sheet = write_tables(tmp_path, extractions=records) / "extractions.csv"
        given = {"key": records, "cell": sheet, "by id": answers}[route]
    found, notes = read(given, dict.fromkeys(answers, FIELDS))
    assert found == {name: READ if "whole" in name else NOTHING for name in answers}
    assert "read as model answers" in notes
    assert "1 with no output (no JSON in the answer): broken1." in notes
    assert all((name in notes) == ("broken" in name) for name in answers)


def test_broken_labels_are_refused(read, tmp_path):
    with pytest.raises(InputError, match="cannot be read as labels: cut off"):
        read(LABELS, [{"document_id": "a", "output": WHOLE[:-1]}])
    (tmp_path / "a.json").write_text(WHOLE[:-1])
    with pytest.raises(InputError, match="not valid JSON"):
        read(LABELS, tmp_path)


def test_a_field_named_like_an_answer_stays_a_field(read):
    records = [{"document_id": "a", "answer": "yes"}]
    assert read(records, records) == ({"a": [("answer", "yes")]}, "")


def chat(finish_reason="stop", **message):
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", **message},
    }
    body = {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]}
    return ChatCompletion.model_validate(body)


def response(*output, **more):
    body = {"id": "r", "object": "response", "created_at": 1, "model": "m", "output": output}
    tools = {"parallel_tool_calls": False, "tool_choice": "auto", "tools": []}
    return Response.model_validate(body | tools | more)


def said(**block):
    item = {"id": "m", "type": "message", "role": "assistant", "status": "completed"}
    return item | {"content": [block]}


def test_openai_responses_alone_and_in_a_batch(read):
    call = {"name": "extract", "arguments": WHOLE}
    text = said(type="output_text", text=WHOLE, annotations=[])
    bodies = {
        "whole text": chat(content=WHOLE),
        "whole call": chat(tool_calls=[{"id": "t", "type": "function", "function": call}]),
        "whole output": response({"id": "x", "type": "reasoning", "summary": []}, text),
        "whole function": response({"type": "function_call", "call_id": "t", **call}),
        "long": chat("length", content=WHOLE),
        "incomplete": response(text, status="incomplete"),
        "no": chat(refusal="No."),
        "never": response(said(type="refusal", refusal="No.")),
    }
    expected = {name: READ if "whole" in name else NOTHING for name in bodies}
    assert read(bodies)[0] == expected
    assert read([{"id": name, "response": body} for name, body in bodies.items()])[0] == expected
    results = {name: ({"status_code": 200, "body": body}, None) for name, body in bodies.items()}
    results["bad"] = {"status_code": 400, "body": {"error": {"message": "Too long."}}}, None
    results["late"] = None, {"code": "batch_expired", "message": "Too late."}
    found, notes = read(
        [{"id": "b", "custom_id": n, "response": r, "error": e} for n, (r, e) in results.items()]
    )
    assert found == expected | {"bad": NOTHING, "late": NOTHING}
    for part in (
        "as OpenAI batch results",
        "(cut off): incomplete, long.",
        "(refused): never, no.",
    ):
        assert part in notes
    assert "(failed): bad." in notes and "(expired): late." in notes


def test_a_lone_file_is_one_response(read, tmp_path):
    for content in (chat(content=WHOLE).model_dump_json(), WHOLE):
        (tmp_path / "extractions.json").write_text(content)
        assert read(tmp_path / "extractions.json")[0] == {"a": READ}


def test_anthropic_batch_results(read):
    def succeeded(stop_reason, *content):
        message = {"id": "m", "type": "message", "role": "assistant", "model": "m"}
        message |= {"usage": {"input_tokens": 1, "output_tokens": 1}, "stop_reason": stop_reason}
        return {"type": "succeeded", "message": message | {"content": content}}

    text, call = {"type": "text", "text": WHOLE}, {"id": "t", "name": "extract", "input": FIELDS}
    error = {"type": "error", "error": {"type": "api_error", "message": "Down."}}
    results = {
        "whole text": succeeded("end_turn", text),
        "whole call": succeeded("tool_use", text | {"text": "So:"}, call | {"type": "tool_use"}),
        "long": succeeded("max_tokens", call | {"type": "tool_use"}),
        "no": succeeded("refusal"),
        "bad": {"type": "errored", "error": error},
        "late": {"type": "expired"},
        "dropped": {"type": "canceled"},
    }
    line = MessageBatchIndividualResponse
    found, notes = read([line(custom_id=name, result=result) for name, result in results.items()])
    assert found == {name: READ if "whole" in name else NOTHING for name in results}
    assert "read as Anthropic batch results" in notes and "(cancelled): dropped." in notes


def test_python_objects(read):
    class Vendor(Enum):
        ELM = "Elm"

    class Model(pydantic.BaseModel):
        vendor: Vendor
        total: int

    @dataclass
    class Invoice:
        document_id: str
        vendor: Vendor
        total: int

    assert read({"a": Model(**FIELDS), "b": None})[0] == {"a": READ, "b": NOTHING}
    assert read([Invoice("a", Vendor.ELM, 55)], {"a": Model(**FIELDS)})[0] == {"a": READ}


def test_lists_in_cells(read, tmp_path):
    cells = {"document_id": "a", "codes": "['K1' 'K2']", "lines": '[{"n": 4}]', "note": "[1]"}
    specs = [spec("codes", is_list=True), spec("lines.n", is_list=True), spec("note")]
    sheet = write_tables(tmp_path, extractions=[cells]) / "extractions.csv"
    expected = [("codes", "K1"), ("codes", "K2"), ("lines.n", "4"), ("note", "[1]")]
    assert read(sheet, sheet, field_specs=specs)[0] == {"a": expected}


def test_an_unknown_shape_is_refused_with_what_it_holds(read):
    with pytest.raises(
        InputError, match=r"They have: payload\.sum.*such as payload\.sum for total"
    ):
        read([{"document_id": "a", "payload": {"sum": 55}}])
