"""Field specs from labels. Each field's values go through the project's parsers as every type."""

import re
from typing import Any

from goldline.engine.build import Build
from goldline.sql import fetch_rows

Row = dict[str, str]
SAMPLED_VALUES = 500
LEAST_PARSED = 0.95
# The first that reads a field's values is its draft.
CANDIDATES = [
    {"field_type": "boolean"},
    {"field_type": "date"},
    {"field_type": "date", "date_order": "dmy"},
    {"field_type": "date", "date_order": "mdy"},
    {"field_type": "number"},
]
# Compared as numbers, 00123 would match 123.
IDENTIFIER = re.compile(r"(?i:id|no|nr|num|number|code|zip|phone|sku|ref|reference|account)$")


def draft_from_labels(build: Build) -> list[Row]:
    """`build` holds the labels, and no specs."""
    fields = fetch_rows(
        build.connection,
        f"""
        select
            doc_class, field_name, min(field_type) as field_type,
            bool_or(fields.is_list) as is_list,
            count(parsed_value) as value_count, count(distinct parsed_value) as distinct_count,
            min(distinct value, {SAMPLED_VALUES}) filter (parsed_value is not null) as sample
        from {build.relation("int_goldline__label_fields")} as fields
        join ({_read_labels(build)}) using (field_key)
        group by all order by doc_class, field_name""",
    )
    parsed = _parsed_counts([field["sample"] or [] for field in fields])
    has_classes = len({field["doc_class"] for field in fields}) > 1
    return [
        {
            "field_name": field["field_name"],
            "doc_class": field["doc_class"] if has_classes else "",
            "is_list": str(field["is_list"]).lower(),
            **_draft(field, [parsed.get(f"{place} {n}", 0) for n in range(len(CANDIDATES))]),
        }
        for place, field in enumerate(fields)
    ]


def _read_labels(build: Build) -> str:
    return f"""
        select field_key, value, parse_problem,
            if(is_typed is null, lower(value), parsed_value) as parsed_value
        from {build.relation("int_goldline__label_rows")}
        left join {build.relation("int_goldline__label_dictionary")} using (field_key, value)
        where coalesce(is_typed = (value_type is not null), true)"""


def _parsed_counts(samples: list[list[str]]) -> dict[str, int]:
    import pyarrow as pa

    trials = [
        {"field_name": f"{place} {number}", "date_order": None, "sample": sample, **candidate}
        for place, sample in enumerate(samples)
        for number, candidate in enumerate(CANDIDATES)
        if sample
    ]
    if not trials:
        return {}
    with Build() as build:
        build.connection.from_arrow(pa.Table.from_pylist(trials)).create("trials")
        build.land("field_specs", "select *, true as is_list from trials")
        build.land(
            "labels", "select 1 as document_id, field_name, unnest(sample) as value from trials"
        )
        return dict(
            build.connection.execute(f"""
                select field_name, count(*) from ({_read_labels(build)})
                join {build.relation("int_goldline__label_fields")} using (field_key)
                where parse_problem is null group by field_name""").fetchall()
        )


def _draft(field: dict[str, Any], parsed: list[int]) -> Row:
    sample = field["sample"] or []
    if field["field_type"] == "entity" or not sample:
        return {"field_type": field["field_type"]}
    boolean, plain_date, day_first, month_first, number = parsed
    enough = LEAST_PARSED * len(sample)
    looks_like_an_id = IDENTIFIER.search(field["field_name"]) or any(
        re.match(r"0\d", value) for value in sample
    )
    if boolean == len(sample) and not all(value.isdigit() for value in sample):
        return CANDIDATES[0]
    if max(day_first, month_first) >= enough and not all(value.isdigit() for value in sample):
        # Where the values do not show the order, the user must.
        is_open = plain_date >= max(day_first, month_first) or day_first == month_first
        return CANDIDATES[1 if is_open else 2 if day_first > month_first else 3]
    if number >= enough and not looks_like_an_id:
        commas, points = (
            sum(bool(re.search(rf"\d[{mark}]\d\d?(?![\d.,])", value)) for value in sample)
            for mark in ",."
        )
        return CANDIDATES[4] | {"decimal_mark": "," if commas > points else ""}
    is_category = field["distinct_count"] <= min(12, field["value_count"] / 10)
    return {"field_type": "category" if is_category else "string"}
