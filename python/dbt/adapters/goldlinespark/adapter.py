"""Adds Python models, Unicode composition and safe seeds to dbt-spark's own session."""

import os
import sys
import threading
import unicodedata
from dataclasses import dataclass
from typing import Any

from dbt.adapters.base import PythonJobHelper
from dbt.adapters.spark import SparkAdapter, SparkConnectionManager, SparkCredentials
from pyspark.sql import SparkSession

_STARTING = threading.Lock()


@dataclass
class Credentials(SparkCredentials):
    @property
    def type(self) -> str:
        return "goldlinespark"


def session(credentials: Credentials) -> Any:
    with _STARTING:
        # Spark would start workers with the python3 on the PATH, perhaps another environment's.
        if credentials.server_side_parameters.get("spark.master", "local").startswith("local"):
            os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
        builder = SparkSession.builder.enableHiveSupport()
        spark = builder.config(map=credentials.server_side_parameters).getOrCreate()
        if not spark.catalog.functionExists("goldline_nfc"):
            spark.udf.register(
                "goldline_nfc", lambda text: text and unicodedata.normalize("NFC", text)
            )
        return spark


def _literal(value: object) -> str:
    if value is None:
        return "null"
    text = str(value).replace("\\", "\\\\").replace("'", "\\'").replace("$", "\\u0024")
    return f"'{text}'"


class ConnectionManager(SparkConnectionManager):
    TYPE = "goldlinespark"

    @classmethod
    def open(cls, connection: Any) -> Any:
        session(connection.credentials)
        return super().open(connection)

    def add_query(
        self, sql: str, auto_begin: bool = True, bindings: Any = None, *rest: Any, **named: Any
    ) -> Any:
        # dbt-spark pastes a seed's cells into SQL unescaped, and turns a blank into 'None'.
        if bindings:
            sql %= tuple(map(_literal, bindings))
        return super().add_query(sql, auto_begin, None, *rest, **named)


class SessionJob(PythonJobHelper):
    def __init__(self, parsed_model: dict[str, Any], credential: Credentials) -> None:
        self.credentials = credential

    def submit(self, compiled_code: str) -> None:
        exec(compiled_code, {"spark": session(self.credentials)})


class GoldlineSparkAdapter(SparkAdapter):
    ConnectionManager = ConnectionManager

    @property
    def default_python_submission_method(self) -> str:
        return "session"

    @property
    def python_submission_helpers(self) -> dict[str, Any]:
        return {**super().python_submission_helpers, "session": SessionJob}
