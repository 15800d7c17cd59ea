"""What a transformers token-classification pipeline returns, aggregated or a token at a time."""

import re
from collections.abc import Mapping
from statistics import fmean
from typing import Any

from goldline.inputs.parts import Row
from goldline.inputs.shapes.entities import (
    EntityShape,
    chunks,
    entity,
    first_has,
    objects,
    selected,
)

type Piece = Mapping[str, Any]
WORD_MARK = re.compile(r"^(##|[▁Ġ ])")


class Transformers(EntityShape):
    name = "a transformers pipeline's entities"

    def recognises(self, record: Mapping[str, Any]) -> bool:
        return _are_pieces([record]) or any(map(_are_pieces, record.values()))

    def rows(self, record: Mapping[str, Any], key: str | None) -> list[Row]:
        if _are_pieces([record]):  # one of a list that was saved as it came
            if "entity_group" not in record:
                raise ValueError('is one token. Put the list under "entities", or aggregate it.')
            read = ["entity_group", "word", "score", "start", "end"]
            return self.document(record, key, [_entity([record], record["entity_group"])], *read)
        name = next(name for name, value in record.items() if _are_pieces(value))
        pieces, text = objects(record[name], "entities"), record.get("text")
        if not all(_are_pieces([piece]) for piece in pieces):
            raise ValueError("has an entity with no word, score or type. Mend it.")
        if all("entity_group" in piece for piece in pieces):
            entities = [_entity([piece], piece["entity_group"], text) for piece in pieces]
        else:
            entities = [_entity(group, kind, text) for kind, group in _grouped(pieces)]
        return self.document(record, key, entities, name)


def _are_pieces(value: Any) -> bool:
    return any(first_has(value, "word", "score", kind) for kind in ("entity_group", "entity"))


def _grouped(pieces: list[Piece]) -> list[tuple[str, list[Piece]]]:
    """As the pipeline's `simple` strategy does. A gap in `index` is a token outside any entity."""
    at = {piece.get("index", place): piece for place, piece in enumerate(pieces)}
    tags = (str(at.get(index, {}).get("entity", "O")) for index in range(max(at) + 1))
    return [(kind, [at[i] for i in range(first, last + 1)]) for kind, first, last in chunks(tags)]


def _entity(pieces: list[Piece], kind: str, text: Any = None) -> Row:
    start, end = pieces[0].get("start"), pieces[-1].get("end")
    if text and start is not None:
        value = selected(text, start, end)  # a tokenizer changes the case and spacing of `word`
        start += len(value) - len(value.lstrip())
    else:
        value, last_end = "", None
        for piece in pieces:
            word = str(piece["word"])
            is_joined = word.startswith("##") or (last_end and piece.get("start") == last_end)
            value += ("" if is_joined else " ") + WORD_MARK.sub("", word)
            last_end = piece.get("end")
    confidence = fmean(float(str(piece["score"])) for piece in pieces)
    return entity(kind, value.strip(), start, end) | {"confidence": confidence}
