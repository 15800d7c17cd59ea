"""Field specs from labels. Each field's values go through the project's parsers as every type."""

import re
from typing import Any

from goldline.drafting.names import AUTO, Row, is_identifier, kind_of, text_rule
from goldline.engine.build import Build
from goldline.sql import fetch_rows, literal

SAMPLED_VALUES = 500
LEAST_PARSED = 0.95
CANDIDATES = [
    {"field_type": "boolean"},
    {"field_type": "date", "date_order": "dmy"},
    {"field_type": "date", "date_order": "mdy"},
    {"field_type": "number"},
]
# As numbers, 00123 would match 123, and 12E3 would match 12000.
CODE = r"^\s*0\d|^\s*\d+[A-Za-z]\d*\s*$"
TIME_OF_DAY = r"(?<![\d:+-])(?!00:00)\d\d?:\d\d"


def draft_from_labels(build: Build) -> list[Row]:
    """`build` holds the labels, and no specs."""
    fields = fetch_rows(
        build.connection,
        f"""
        select
            doc_class, field_name, min(field_type) as field_type,
            bool_or(fields.is_list) as is_list,
            coalesce(sum(copies) filter (is_present), 0) as value_count,
            count(distinct lower(value)) filter (is_present) as distinct_count,
            bool_and(value_type is not distinct from 'number') filter (is_present) as is_typed,
            bool_or(value_type is null and regexp_matches(value, {literal(CODE)})) as has_codes,
            min_by(value, hash(value), {SAMPLED_VALUES}) filter (is_present) as sample
        from {build.relation("int_goldline__label_fields")} as fields
        join (
            select field_key, value, value_type, parsed_value is not null as is_present,
                count(*) as copies
            from ({_read_labels(build)}) group by all
        ) using (field_key)
        group by all order by doc_class, field_name""",
    )
    parsed = _parsed_values([field["sample"] or [] for field in fields])
    has_classes = len({field["doc_class"] for field in fields}) > 1
    return [
        {
            "field_name": field["field_name"],
            "doc_class": field["doc_class"] if has_classes else "",
            "is_list": str(field["is_list"]).lower(),
            **_draft(field, [set(parsed.get(f"{place} {n}", [])) for n in range(len(CANDIDATES))]),
        }
        for place, field in enumerate(fields)
    ]


def _read_labels(build: Build) -> str:
    return f"""
        select field_key, value, value_type, parse_problem,
            if(is_typed is null, lower(value), parsed_value) as parsed_value
        from {build.relation("int_goldline__label_rows")}
        left join {build.relation("int_goldline__dictionary")} using (field_key, value)
        where coalesce(is_typed = (value_type is not null), true)"""


def _parsed_values(samples: list[list[str]]) -> dict[str, list[str]]:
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
                select field_name, list(value) from ({_read_labels(build)})
                join {build.relation("int_goldline__label_fields")} using (field_key)
                where parse_problem is null group by field_name""").fetchall()
        )


def _draft(field: dict[str, Any], parsed: list[set[str]]) -> Row:
    name, sample = field["field_name"], set(field["sample"] or [])
    if field["field_type"] == "entity":
        return {"field_type": "entity"}
    booleans, day_first, month_first, numbers = parsed
    dates = day_first | month_first
    is_digits = all(value.strip().isdigit() for value in sample)
    text = text_rule(name, sample, has_figures=bool(dates | numbers))

    def reads(values: set[str]) -> bool:
        # What a type cannot read must match as it stands, where `auto` would forgive its spacing.
        return len(values) >= LEAST_PARSED * len(sample) and not _count(r"\s", sample - values)

    if not sample or is_identifier(name):
        return text
    if booleans == sample and not is_digits:
        return {"field_type": "boolean"}
    if reads(dates) and not (is_digits or field["is_typed"] or _count(TIME_OF_DAY, sample)):
        order = "dmy" if day_first > month_first else "mdy" if month_first > day_first else ""
        return {"field_type": "date", "date_order": order}
    if field["is_typed"]:
        return {"field_type": "number"}
    # Bare digits may be an id under any name.
    if reads(numbers) and not field["has_codes"] and (not is_digits or kind_of(name) == "amount"):
        return {"field_type": "number", "decimal_mark": _decimal_mark(numbers)}
    is_few = field["distinct_count"] <= min(12, field["value_count"] / 10)
    if text == AUTO and is_few and not (dates or numbers or _count(r"\s", sample)):
        return {"field_type": "category"}
    return text


def _decimal_mark(numbers: set[str]) -> str:
    """A mark before one or two digits is decimal, and one that comes twice is not."""
    commas, points = (
        _count(rf"\d[{mark}]\d\d?(?![\d.,])|\d[{other}]\d{{3}}[{other}]\d{{3}}", numbers)
        for mark, other in ((",", "."), (".", ","))
    )
    return "," if commas > points else ""


def _count(pattern: str, values: set[str]) -> int:
    return sum(bool(re.search(pattern, value.strip())) for value in values)
