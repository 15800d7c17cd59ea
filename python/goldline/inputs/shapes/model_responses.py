"""What OpenAI's and Anthropic's APIs return, alone or as a line of a batch's results."""

from collections.abc import Mapping
from typing import Any

from goldline.inputs.cells.json_text import NoAnswer
from goldline.inputs.parts import Row
from goldline.inputs.shapes.answers import Answers

UNFINISHED = {
    **dict.fromkeys(
        ["length", "max_tokens", "model_context_window_exceeded", "pause_turn", "incomplete"],
        "cut off",
    ),
    **dict.fromkeys(["content_filter", "refusal"], "refused"),
    **dict.fromkeys(["failed", "errored", "error"], "failed"),
    **dict.fromkeys(["expired", "batch_expired"], "expired"),
    **dict.fromkeys(["canceled", "cancelled", "batch_cancelled"], "cancelled"),
    **dict.fromkeys(["queued", "in_progress"], "not finished"),
}


class ModelResponses(Answers):
    def recognises(self, record: Mapping[str, Any]) -> bool:
        return self._found(record) is not None

    def rows(self, record: Mapping[str, Any], key: str | None) -> list[Row]:
        self.name, answers = self._found(record) or (self.name, [])
        if _response(record):  # whose id is the response's own
            record = {name: cell for name, cell in record.items() if name not in ("id", "text")}
        return self.answer_rows(answers, self.details(record, key))

    def _found(self, record: Mapping[str, Any]) -> tuple[str, list[Any]] | None:
        if "custom_id" in record and (batch := _batch_line(record)):
            return batch
        if found := _response(record):
            return found
        inner = (record[key] for key in self.answer_keys(tuple(record)))
        return next(filter(None, map(_response, inner)), None)


def _batch_line(line: Mapping[str, Any]) -> tuple[str, list[Any]] | None:
    result, response, error = (_object(line.get(key)) for key in ("result", "response", "error"))
    if result.get("type") == "succeeded":
        return "Anthropic batch results", _message(_object(result.get("message")))
    if stop := _unfinished(result.get("type")):
        return "Anthropic batch results", stop
    if not ("body" in response or "status_code" in response or (error and not response)):
        return None
    found = _response(response.get("body"))
    if error or response.get("status_code") not in (200, None) or not found:
        return "OpenAI batch results", _unfinished(error.get("code")) or [NoAnswer("failed")]
    return "OpenAI batch results", found[1]


def _response(body: Any) -> tuple[str, list[Any]] | None:
    if not isinstance(body, Mapping):
        return None
    choices = _objects(body.get("choices"))
    if body.get("object") == "chat.completion" or (choices and "finish_reason" in choices[0]):
        return "OpenAI chat completions", _choice(choices[0]) if choices else []
    if body.get("object") == "response":
        return "OpenAI responses", _output(body)
    if body.get("type") == "message" and body.get("role") == "assistant":
        return "Anthropic messages", _message(body)
    return None


def _choice(choice: Mapping[str, Any]) -> list[Any]:
    message = _object(choice.get("message"))
    if message.get("refusal"):
        return [NoAnswer("refused")]
    calls = [call.get("function") for call in _objects(message.get("tool_calls"))]
    arguments = [call.get("arguments") for call in _objects([*calls, message.get("function_call")])]
    content = message.get("content", choice.get("text"))
    text = _text(_objects(content), "text") if isinstance(content, list) else content
    return _unfinished(choice.get("finish_reason")) or arguments or [text]


def _output(response: Mapping[str, Any]) -> list[Any]:
    items = _objects(response.get("output"))
    messages = [i for i in items if i.get("type") == "message" and i.get("phase") != "commentary"]
    blocks = [block for message in messages for block in _objects(message.get("content"))]
    if any(block.get("type") == "refusal" for block in blocks):
        return [NoAnswer("refused")]
    arguments = [item.get("arguments") for item in items if item.get("type") == "function_call"]
    return (
        _unfinished(_object(response.get("incomplete_details")).get("reason"))
        or _unfinished(response.get("status"))
        or arguments
        or [_text(blocks, "output_text")]
    )


def _message(message: Mapping[str, Any]) -> list[Any]:
    blocks = _objects(message.get("content"))
    inputs = [block.get("input") for block in blocks if block.get("type") == "tool_use"]
    return _unfinished(message.get("stop_reason")) or inputs or [_text(blocks, "text")]


def _unfinished(status: Any) -> list[Any]:
    return [NoAnswer(UNFINISHED[status])] if str(status) in UNFINISHED else []


def _text(blocks: list[Mapping[str, Any]], kind: str) -> str:
    return "".join(str(block.get("text") or "") for block in blocks if block.get("type") == kind)


def _object(value: Any) -> Mapping[str, Any]:
    return value if isinstance(value, Mapping) else {}


def _objects(value: Any) -> list[Mapping[str, Any]]:
    return [each for each in value if isinstance(each, Mapping)] if isinstance(value, list) else []
