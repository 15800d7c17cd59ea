"""The dbt project, compiled by dbt once for each version of its files.

The package comes with one version compiled, by `make compiled`. Once a file is edited, the project
is compiled on first use, into a cache.
"""

import gzip
import hashlib
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self

import platformdirs

from goldline.engine.scratch import Scratch
from goldline.errors import GoldlineError

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the project inside the package; a checkout has it at the top.
ROOT = PACKAGE / "dbt_project" if (PACKAGE / "dbt_project").is_dir() else PACKAGE.parents[1]


@dataclass(frozen=True)
class Node:
    """A model, seed or test."""

    name: str
    kind: str  # table, view, incremental, python, seed or test
    relation: str
    alias: str
    code: str
    parents: list[str]
    description: str
    column_types: dict[str, str]
    column_descriptions: dict[str, str]
    key: str
    meta: dict[str, Any]
    is_mart: bool


@dataclass(frozen=True)
class InputTable:
    name: str
    relation: str
    columns: list[str]
    required_columns: list[str]
    derived_columns: list[str]


@dataclass(frozen=True)
class Project:
    nodes: dict[str, Node]
    inputs: dict[str, InputTable]

    @classmethod
    def of(cls, summary: dict[str, Any]) -> Self:
        return cls(
            nodes={node["name"]: Node(**node) for node in summary["nodes"]},
            inputs={table["name"]: InputTable(**table) for table in summary["inputs"]},
        )

    @property
    def marts(self) -> dict[str, Node]:
        """The marts, by the names that users query."""
        marts = {node.alias: node for node in self.nodes.values() if node.is_mart}
        return dict(sorted(marts.items()))

    @property
    def append_only(self) -> list[Node]:
        """The models that remember earlier builds."""
        return [node for node in self.nodes.values() if node.kind == "incremental"]


@cache
def compiled_project() -> Project:
    path = _compiled_path()
    if not path.exists():
        compile_into(path.parent)
    return read_compiled(path)


def read_compiled(path: Path) -> Project:
    return Project.of(json.loads(gzip.decompress(path.read_bytes())))


def is_compiled() -> bool:
    return _compiled_path().exists()


def _compiled_path() -> Path:
    shipped = PACKAGE / "compiled" / _file_name()
    folder = os.environ.get("GOLDLINE_CACHE") or platformdirs.user_cache_dir("goldline")
    return shipped if shipped.exists() else Path(folder) / _file_name()


@cache
def _file_name() -> str:
    digest = hashlib.sha256((PACKAGE / "engine/compiler.py").read_bytes())
    folders = [ROOT / folder for folder in ("macros", "models", "seeds/reference", "tests/data")]
    sources = [path for folder in folders for path in folder.rglob("*.*") if path.suffix != ".pyc"]
    files = {
        path.relative_to(ROOT).as_posix(): path
        for path in [ROOT / "dbt_project.yml", ROOT / "seeds/seeds.yml", *sources]
    }
    for name, path in sorted(files.items()):
        digest.update(name.encode() + path.read_bytes())
    return f"project-{digest.hexdigest()[:24]}.json.gz"


def compile_into(folder: Path) -> Path:
    """In another process, as dbt keeps global state and the caller may be using it."""
    folder = folder.resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        workspace = Scratch(folder)
    except OSError as error:
        raise GoldlineError(
            f"Cannot write the compiled project to {folder} ({error.strerror}). "
            "Set GOLDLINE_CACHE to a folder that you can write to."
        ) from error
    with workspace as scratch:
        draft = Path(scratch, _file_name())
        result = subprocess.run(
            [sys.executable, "-m", "goldline.engine.compiler", draft],
            capture_output=True,
            text=True,
            cwd=PACKAGE.parent,  # so that it finds this copy of the package
            # The caller's own dbt settings are for another project.
            env={key: text for key, text in os.environ.items() if not key.startswith("DBT_")},
        )
        if result.returncode:
            raise GoldlineError(f"dbt could not compile Goldline:\n{result.stdout}{result.stderr}")
        return draft.replace(folder / draft.name)
