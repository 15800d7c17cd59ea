"""The sheets and tasks of `goldline queue`, as they come back from annotators."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from goldline.errors import InputError
from goldline.inputs import audit_forms as forms
from goldline.inputs.audit_forms import ANNOTATOR, ASKED, KEY, NOTHING, Slot
from goldline.inputs.cells.grids import grid_of
from goldline.inputs.headers import by_folded, folded
from goldline.inputs.parts import Grid, Row
from goldline.inputs.reading import Reading

type Line = dict[str, tuple[str, str | None]]  # the text and value_type of each filled cell
COLUMNS = ["document_id", ANNOTATOR, "field_name", "value", "value_type", "item_id"]
COLUMNS += ["is_list", "is_complete"]
NOT_FIELDS = {*forms.SHEET_CONTEXT, *forms.TASK_CONTEXT, ANNOTATOR, NOTHING}
NO = {"no", "n", "false", "0"}


def is_audit_sheet(grid: Grid) -> bool:
    headers = {folded(column.header) for column in grid.columns}
    return grid.source.table.name == "labels" and not headers.isdisjoint(by_folded([KEY, ASKED]))


def sheet_labels(grid: Grid, reading: Reading) -> Grid:
    given = [column.header for column in grid.columns]
    respelled = by_folded(NOT_FIELDS.difference(given))  # beside url, URL is a field
    headers = [respelled.get(folded(header), header) for header in given]
    folder = grid.source.folder_columns.get(ANNOTATOR, "")
    rows: list[Row] = []
    try:
        for (key, name), lines in _readings(_lines(grid, headers, reading)).items():
            answers = lines if _is_answered(lines, headers, reading) else []
            rows += _labels(key, name or _signed(key, folder), answers, reading)
    except ValueError as error:
        raise InputError(f"{grid.place} {error}") from None
    columns = [[row.get(name) for row in rows] for name in COLUMNS]
    return grid_of(grid.source, grid.place, COLUMNS, columns, reading)


def task_labels(
    key: str, account: str, answers: Mapping[str, list[Any]], reading: Reading
) -> list[Row]:
    """One annotation, from the answers under each control's name."""
    lines: list[Line] = []
    for control, given in answers.items():
        headers = control.removesuffix(forms.OTHER_MARK).split(forms.CELL_MARK)
        slot, texts = Slot.of(headers[0]), [str(answer) for answer in given]
        if slot.is_list and not slot.item_group:
            texts = ["\n".join(texts)]
        elif slot.item_group:
            texts = [line for text in texts for line in text.splitlines()]
        for text in texts:
            cells = text.split(forms.CELL_MARK) if headers[1:] else [text]
            if len(cells) > len(headers):
                raise ValueError(
                    f'has "{text}", with more cells than {control}. Correct it in Label Studio.'
                )
            filled = zip(headers, map(str.strip, cells), strict=False)
            lines.append({header: (cell, None) for header, cell in filled if cell})
    return _labels(key, _signed(key, account), lines, reading)


def _signed(key: str, name: str) -> str:
    """A team may share an account or a folder, and a second reading must not replace the first."""
    turn = forms.read_key(key)[0]
    if name and turn == forms.FIRST:
        return name
    return f"{name} {forms.unnamed_annotator(turn)}".strip()


def _is_answered(lines: list[Line], headers: list[str], reading: Reading) -> bool:
    """A remark in a column of the annotator's own does not say that every field is absent."""
    if ASKED not in lines[0]:
        return True
    asked = set(lines[0][ASKED][0].split(forms.CELL_MARK))
    filled = {header for line in lines for header in line} - NOT_FIELDS
    if filled and (lost := asked.difference(headers)):
        raise ValueError(f'has lost the column "{min(lost)}". Restore it under that header.')
    if filled.isdisjoint(asked) and not any(NOTHING in line for line in lines):
        return False
    for header in filled - asked:
        reading.note_among("labels: these columns were not asked for, and count as fields", header)
    return True


def _readings(lines: Iterable[Line]) -> dict[tuple[str, str], list[Line]]:
    """A row with no key goes on from the row with its id or, with no id, from the row above."""
    readings = defaultdict[tuple[str, str], list[Line]](list)
    keys: dict[str, str] = {}
    annotators: dict[str, str] = {}
    key = ""
    for line in lines:
        shown, own_key, name = (line.get(h, ("",))[0] for h in ("document_id", KEY, ANNOTATOR))
        key = own_key or (keys.get(shown, "") if shown else key)
        if not key:
            raise ValueError(f'has a row with no {KEY}, for "{shown}". Copy that cell into it.')
        keys[shown] = key
        if name and not annotators.get(key) and (key, "") in readings:
            readings[key, name] = readings.pop((key, ""))
        annotators[key] = name or annotators.get(key, "")
        readings[key, annotators[key]].append(line)
    return readings


def _lines(grid: Grid, headers: list[str], reading: Reading) -> Iterator[Line]:
    cells = ", ".join(f"{c.text}, {c.value_type or 'null'}" for c in grid.columns)
    for header in (h for h in headers if headers.count(h) > 1):
        raise ValueError(f'has two columns named "{header}". Rename or delete one.')
    for row in reading.connection.sql(f"select {cells} from ({grid.query})").fetchall():
        yield {
            header: (text.strip(), value_type)
            for header, text, value_type in zip(headers, row[::2], row[1::2], strict=True)
            if text and text.strip() not in ("", forms.NOT_ASKED)
        }


def _labels(key: str, annotator: str, lines: list[Line], reading: Reading) -> list[Row]:
    document_id = forms.read_key(key)[1]
    rows: list[Row] = []
    seen = defaultdict[str, set[str]](set)
    for number, line in enumerate(lines):
        for header, (text, value_type) in line.items():
            slot = Slot.of(header)
            # A row that is copied for a further line item repeats the other cells.
            if header in NOT_FIELDS or (text in seen[header] and not slot.item_group):
                continue
            if seen[header] and not slot.is_list:
                raise ValueError(f'has two values of {slot.name} for "{document_id}". Keep one.')
            seen[header].add(text)
            row = {"field_name": slot.name, "value": text, "value_type": value_type}
            if slot.item_group:
                rows.append(row | {"item_id": f"{slot.item_group}[{number}]"})
            elif slot.is_list:
                members = filter(None, map(str.strip, text.splitlines()))
                rows += [row | {"value": member, "is_list": True} for member in members]
            else:
                rows.append(row)
    is_empty = any(line[NOTHING][0].lower() not in NO for line in lines if NOTHING in line)
    if rows and is_empty:
        raise ValueError(f'has both values and {NOTHING} for "{document_id}". Clear one.')
    if not rows and not is_empty:
        reading.note_among("labels: these forms were left blank, and close no audit", document_id)
        return []
    if _is_outdated(document_id, annotator, rows, reading) or _is_repeat(
        document_id, annotator, rows, reading
    ):
        return []
    shared = {"document_id": document_id, ANNOTATOR: annotator, "is_complete": True}
    # The last row says that there is nothing else, so a form sent again replaces all its answers.
    return [shared | row for row in [*rows, {"field_name": None, "value": None}]]


def _is_outdated(document_id: str, annotator: str, rows: list[Row], reading: Reading) -> bool:
    """An old file that is still in the folder must not undo a correction loaded since."""
    answers = tuple(sorted((row["field_name"], row["value"]) for row in rows))
    if (document_id, annotator, answers) not in reading.fields.replaced_readings:
        return False
    heading = "labels: a later load corrected these forms, and stands unless you withdraw it"
    reading.note_among(heading, document_id)
    return True


def _is_repeat(document_id: str, annotator: str, rows: list[Row], reading: Reading) -> bool:
    """An open audit is in each day's file. Two answers to it would both be accepted as right."""
    source = reading.source
    unit = document_id, annotator, source.batch, source.folder_columns.get("source")
    answers = sorted((row["field_name"], row["value"], row.get("item_id", "")) for row in rows)
    if unit not in reading.forms:
        reading.forms[unit] = source.place, answers
        return False
    place, earlier = reading.forms[unit]
    if answers != earlier:
        raise ValueError(
            f'has other answers for "{document_id}" than {place}, and both are by "{annotator}". '
            f"Take the outdated one away or, if two people read it, give each an {ANNOTATOR}."
        )
    return True
