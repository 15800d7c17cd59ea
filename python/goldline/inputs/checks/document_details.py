"""Columns such as doc_class that stand beside the values, and fill in the documents table."""

from goldline.inputs.parts import DOCUMENT_COLUMNS
from goldline.inputs.reading import Reading


class DocumentDetails:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self._queries: list[str] = []

    def collect(self, table: str, query: str) -> None:
        columns = self.reading.connection.sql(query).columns
        described = [name for name in DOCUMENT_COLUMNS if name in columns]
        if not described:
            return
        for name in described:
            heading = (
                "taken as details of the document, and not scored unless field_specs names them"
            )
            self.reading.note_among(f"{table}: {heading}", name)
        texts = {name: f"nullif({name}::varchar, '')" for name in ["document_id", *described]}
        if "run_id" in columns and "model_version" in texts:
            texts["model_version"] = "if(run_id <> 'production', null, model_version::varchar)"
        selected = ", ".join(f"{sql} as {name}" for name, sql in texts.items())
        self._queries.append(f"select distinct {selected} from ({query})")

    def merged_with(self, documents: str | None) -> str | None:
        if not self._queries:
            return documents
        listed = [f"select columns(*)::varchar from ({documents})"] if documents else []
        rows = " union all by name ".join(f"({part})" for part in self._queries + listed)
        # Where they conflict the two extremes differ, and the build's check names the document.
        return " union ".join(
            f"select document_id, {extreme}(columns(* exclude (document_id))) from ({rows}) "
            "where document_id is not null group by document_id"
            for extreme in ("min", "max")
        )
