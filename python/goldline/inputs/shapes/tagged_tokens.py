"""Tokens with a BIO or BIOES tag each, which is also what a CoNLL file is decoded to."""

from collections.abc import Mapping
from typing import Any

from goldline.inputs.parts import Row
from goldline.inputs.shapes.entities import EntityShape, chunks, entity

TAG_KEYS = ["ner_tags", "tags", "labels", "ner"]


class TaggedTokens(EntityShape):
    name = "tagged tokens (CoNLL)"

    def recognises(self, record: Mapping[str, Any]) -> bool:
        return bool(self._tag_key(record))

    def rows(self, record: Mapping[str, Any], key: str | None) -> list[Row]:
        name = self._tag_key(record)
        tokens, tags = record["tokens"], record[name]
        if len(tokens) != len(tags):
            raise ValueError(f"has {len(tokens)} tokens and {len(tags)} tags. Give each token one.")
        if not all(isinstance(tag, str) for tag in tags):
            raise ValueError(f"has numbers for {name}. Write each as its name, such as B-PER.")
        text = str(record.get("text") or " ".join(tokens))
        starts, end = [], 0
        for token in tokens:
            starts.append(text.find(token, end))
            if starts[-1] < 0:
                raise ValueError(f'has the token "{token}", which its text lacks. Mend either.')
            end = starts[-1] + len(token)
        entities = []
        for kind, first, last in chunks(tags):
            start, end = starts[first], starts[last] + len(tokens[last])
            entities.append(entity(kind, text[start:end], start, end))
        return self.document({**record, "text": text}, key, entities, "tokens", name)

    def _tag_key(self, record: Mapping[str, Any]) -> str:
        tokens = record.get("tokens")
        if not isinstance(tokens, list) or not all(isinstance(token, str) for token in tokens):
            return ""
        for name in TAG_KEYS:
            tags = record.get(name)
            is_flat = isinstance(tags, list) and all(isinstance(tag, str | int) for tag in tags)
            if is_flat and name not in self.documents.roots:
                return name
        return ""
