"""The SQL functions that the models call and DuckDB lacks."""

import duckdb
from rapidfuzz.distance import Levenshtein


def register_functions(connection: duckdb.DuckDBPyConnection) -> None:
    connection.create_function("goldline_within_edits", _within_edits)


def _within_edits(first: str, second: str, most_edits: int) -> bool:
    return Levenshtein.distance(first, second, score_cutoff=most_edits, score_hint=64) <= most_edits
