"""CoNLL files: a token on each line with its tag last, and a blank line after each sentence."""

import itertools
import re
from collections.abc import Iterator

from goldline.errors import InputError
from goldline.inputs.decode import csv_files, json_files
from goldline.inputs.decode.text_files import open_source
from goldline.inputs.headers import is_header
from goldline.inputs.parts import VALUE_TABLES, Grid, Record, Records, Source
from goldline.inputs.reading import Reading

SUFFIXES = [".conll", ".bio", ".iob", ".iob2", ".bioes"]
TAG = re.compile(r"O|[BIESLUM]-\S+")
STATED_ID = re.compile(r"# *(?:sent_id|document_id|doc_id|id)[ =:]+(\S+)")
LINES_SNIFFED = 50
type Sentence = tuple[int, str | None, list[list[str]]]  # its first line, its stated id, its tokens


def decode_text(source: Source, reading: Reading) -> Iterator[Grid | Records]:
    """A .txt or .tsv file may be CoNLL, a model's answer or a table."""
    with open_source(source, reading) as text:
        lines = [_cells(line) for line in itertools.islice(text, LINES_SNIFFED)]
    tokens = [cells for cells in lines if cells and not _is_remark(cells)]
    is_conll = tokens and all(map(_is_token, tokens)) and source.table.name in VALUE_TABLES
    if is_conll and not (tokens[0][-1] != "O" and is_header(tokens[0], source)):
        return decode(source, reading)
    if _is_saved_answer(source, reading):
        return json_files.decode(source, reading)
    return csv_files.decode(source, reading)


def _is_saved_answer(source: Source, reading: Reading) -> bool:
    """A text file that is named after a labelled document, and is no table."""
    path = source.content
    if source.table.name != "extractions" or path.suffix.lower() != ".txt":
        return False
    if not source.is_in_folder or path.stem not in reading.fields.documents:
        return False
    with open_source(source, reading) as text:
        return not is_header(re.split(f"[{csv_files.SEPARATORS}]", text.readline()), source)


def decode(source: Source, reading: Reading) -> Iterator[Records]:
    path, sentences = source.content, list(_sentences(source, reading))
    lines = [cells for _, _, tokens in sentences for cells in tokens]
    is_numbered = all(
        len(cells) > 2 and cells[0] == str(number)
        for _, _, tokens in sentences
        for number, cells in enumerate(tokens, 1)
    )
    tag_at = -1
    if _has_two_taggings(lines):
        tag_at = -2 if source.table.name == "labels" else -1
        reading.note(f"{path}: of its two columns of tags, the first is labels, the last output.")
    # Numbers start again in each file of a folder.
    is_one_of_several = source.is_in_folder and any(
        other != path and other.suffix == path.suffix for other in path.parent.iterdir()
    )
    prefix = f"{path.stem}-" if is_one_of_several else ""
    records = []
    for number, (line, stated_id, tokens) in enumerate(sentences, 1):
        content = {
            "document_id": stated_id or f"{prefix}{number}",
            "tokens": [cells[is_numbered] for cells in tokens],
            "ner_tags": [cells[tag_at] for cells in tokens],
        }
        records.append(Record(f"{path}, line {line}", content))
    yield Records(source, records)


def _sentences(source: Source, reading: Reading) -> Iterator[Sentence]:
    with open_source(source, reading) as text:
        for _, block in itertools.groupby(enumerate(text, 1), lambda line: line[1].isspace()):
            lines, stated_id, tokens = list(block), None, []
            for number, line in lines:
                cells = _cells(line)
                if line.isspace() or _is_remark(cells):
                    stated_id = found[1] if (found := STATED_ID.match(line)) else stated_id
                elif _is_token(cells):
                    tokens.append(cells)
                else:
                    raise InputError(
                        f"{source.place}, line {number} is not a token and a tag such as O or "
                        "B-PER. Mend it there."
                    )
            if tokens:
                yield lines[0][0], stated_id, tokens


def _cells(line: str) -> list[str]:
    return [cell for cell in re.split(r"\t" if "\t" in line else " ", line.rstrip()) if cell]


def _is_token(cells: list[str]) -> bool:
    return len(cells) > 1 and bool(TAG.fullmatch(cells[-1]))


def _is_remark(cells: list[str]) -> bool:
    return cells[0] == "-DOCSTART-" or (cells[0].startswith("#") and not _is_token(cells))


def _has_two_taggings(lines: list[list[str]]) -> bool:
    """conlleval's layout. CoNLL-2003 has phrases in that column, whose types are others."""
    if not all(len(cells) > 2 and TAG.fullmatch(cells[-2]) for cells in lines):
        return False
    before, last = ({cells[at][2:] for cells in lines} - {""} for at in (-2, -1))
    return bool(before & last) or (bool(before) and "NP" not in before)
