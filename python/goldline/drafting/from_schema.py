"""Field specs from JSON Schemas, named as the reader of nested JSON names fields."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from goldline.drafting.names import AUTO, Row, is_identifier, text_rule
from goldline.errors import InputError
from goldline.inputs.decode.json_files import read_json

TYPES = {"number": "number", "integer": "number", "boolean": "boolean"}
MOST_FIELDS = 20_000


def draft_from_schemas(path: Path, classes: Collection[str]) -> tuple[list[Row], list[Row]]:
    """The field specs and the enums' taxonomy, from a schema or a folder of them."""
    if not path.is_dir():
        return _draft(path)
    files = sorted(file for file in path.glob("[!.]*") if file.suffix.lower() == ".json")
    if not files:
        raise InputError(f"{path} holds no .json file. Give a JSON Schema, or a folder of them.")
    drafts = [(file.stem.removesuffix(".schema"), *_draft(file)) for file in files]
    if classes and {name for name, _, _ in drafts}.issuperset(classes):
        return (
            [row | {"doc_class": name} for name, specs, _ in drafts for row in specs],
            [row | {"doc_class": name} for name, _, terms in drafts for row in terms],
        )
    shared = _shared([row for _, specs, _ in drafts for row in specs])
    return list(shared.values()), list(
        {
            (row["field_name"], row["value"]): row
            for _, _, terms in drafts
            for row in terms
            if shared[row["field_name"]]["field_type"] == "category"
        }.values()
    )


def eased_by_labels(specs: list[Row], from_labels: list[Row]) -> list[Row]:
    """A schema cannot show that an id has spaces, or that a name is a figure."""
    eased = {spec["field_name"] for spec in from_labels if spec["field_type"] == "auto"}
    return [
        spec | AUTO | {"match_rule": ""}
        if spec["field_type"] == "string" and spec["field_name"] in eased
        else spec
        for spec in specs
    ]


def _shared(specs: list[Row]) -> dict[str, Row]:
    """One spec for each name, which is `auto` where the schemas disagree."""
    shared: dict[str, Row] = {}
    for spec in specs:
        first = shared.setdefault(spec["field_name"], dict(spec))
        if any(first.get(key) != spec.get(key) for key in ("field_type", "match_rule")):
            first |= AUTO | {"match_rule": ""}
        first |= {flag: "true" for flag in ("is_required", "is_list") if spec[flag] == "true"}
    return shared


def _draft(path: Path) -> tuple[list[Row], list[Row]]:
    root = read_json(path)
    specs, taxonomy = [], []
    try:
        for name, schema, is_required, is_list in _leaves(root, root, "", True, False, ()):
            choices = [choice for choice in schema.get("enum", []) if isinstance(choice, str)]
            rule = {"field_type": "category"} if choices else _rule(name, schema)
            flags = {"is_required": str(is_required).lower(), "is_list": str(is_list).lower()}
            specs.append({"field_name": name, **rule, **flags})
            taxonomy += [
                {"field_name": name, "value": choice, "canonical_value": choice}
                for choice in choices
                if choice.strip()
            ]
            if len(specs) > MOST_FIELDS:
                raise InputError(f"{path} unfolds past the limit of {MOST_FIELDS:,} fields.")
    except (AttributeError, LookupError, TypeError, RecursionError) as error:
        raise InputError(
            f"{path} is not a JSON Schema whose references all stay in the file: {error}."
        ) from None
    if not specs:
        raise InputError(f"{path} describes no properties. Give the schema of one document.")
    return specs, taxonomy


def _leaves(
    root: Any, schema: Any, name: str, is_required: bool, is_list: bool, followed: tuple[str, ...]
) -> Iterator[tuple[str, dict[str, Any], bool, bool]]:
    schema, followed = _merged(root, schema, followed)
    if schema.get("properties") and not {"value", "confidence"} <= schema["properties"].keys():
        for key, inner in schema["properties"].items():
            required = is_required and key in schema.get("required", [key])
            yield from _leaves(
                root, inner, f"{name}.{key}".lstrip("."), required, is_list, followed
            )
    elif schema.get("properties"):
        yield from _leaves(
            root, schema["properties"]["value"], name, is_required, is_list, followed
        )
    elif "array" in _types(schema):
        yield from _leaves(root, schema.get("items", {}), name, is_required, True, followed)
    elif name and "object" not in _types(schema):
        yield name, schema, is_required, is_list


def _merged(
    root: Any, schema: Any, followed: tuple[str, ...]
) -> tuple[dict[str, Any], tuple[str, ...]]:
    """The schema with its reference and its alternatives folded in."""
    merged = dict(schema) if isinstance(schema, dict) else {}
    parts = [part for key in ("allOf", "anyOf", "oneOf") for part in merged.pop(key, [])]
    if reference := merged.pop("$ref", None):
        if reference in followed:  # a recursive type has no end to its fields
            return {"type": "object"}, followed
        target = root
        for step in reference.removeprefix("#").split("/")[reference.startswith("#") :]:
            target = target[step.replace("~1", "/").replace("~0", "~")]
        parts.append(target)
        followed += (reference,)
    reached = followed
    for part in parts:
        part, further = _merged(root, part, followed)
        reached += further
        properties = part.get("properties", {}) | merged.get("properties", {})
        kinds = _types(merged) + _types(part)
        required = merged.get("required", []) + part.get("required", [])
        merged = part | merged | {"type": kinds, "properties": properties}
        if required:
            merged["required"] = required
    return merged, tuple(set(reached))


def _types(schema: dict[str, Any]) -> list[str]:
    kinds = schema.get("type", [])
    return [kind for kind in ([kinds] if isinstance(kinds, str) else kinds) if kind != "null"]


def _rule(name: str, schema: dict[str, Any]) -> Row:
    form, description = schema.get("format"), schema.get("description", "")
    kinds = {TYPES.get(kind, "string") for kind in _types(schema)}
    if form in ("date", "date-time") or "YYYY-MM-DD" in description:
        return {"field_type": "date"}
    if form in ("email", "uri", "uuid"):
        return {"field_type": "string", "match_rule": "normalized"}
    if kinds == {"boolean"} or (kinds == {"number"} and not is_identifier(name)):
        return {"field_type": kinds.pop()}
    return text_rule(name, has_figures="number" in kinds)
