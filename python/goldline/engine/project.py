"""The dbt project, compiled by dbt once for each version of its files and kept in a cache."""

import hashlib
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

from goldline.engine.scratch import Scratch
from goldline.errors import GoldlineError

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the project inside the package; a checkout has it at the top.
ROOT = PACKAGE / "dbt_project" if (PACKAGE / "dbt_project").is_dir() else PACKAGE.parents[1]
# Declared with the inputs, but worked out from what is stored. No file supplies them.
DERIVED_COLUMNS = ["late_hours"]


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
    is_warning: bool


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
    path = _cache_path()
    if not path.exists():
        _compile(path)
    return _loaded(json.loads(path.read_text(encoding="utf-8")))


def _loaded(stored: dict[str, Any]) -> Project:
    return Project(
        nodes={node["name"]: Node(**node) for node in stored["nodes"]},
        inputs={table["name"]: InputTable(**table) for table in stored["inputs"]},
    )


def is_compiled() -> bool:
    return _cache_path().exists()


@cache
def _cache_path() -> Path:
    digest = hashlib.sha256(Path(__file__).read_bytes())
    folders = [ROOT / folder for folder in ("macros", "models", "seeds/reference", "tests/data")]
    sources = [path for folder in folders for path in folder.rglob("*.*") if path.suffix != ".pyc"]
    for path in [ROOT / "dbt_project.yml", ROOT / "seeds/seeds.yml", *sorted(sources)]:
        digest.update(str(path.relative_to(ROOT)).encode() + path.read_bytes())
    folder = os.environ.get("GOLDLINE_CACHE") or platformdirs.user_cache_dir("goldline")
    return Path(folder) / f"project-{digest.hexdigest()[:24]}.json"


def _compile(destination: Path) -> None:
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        workspace = Scratch(destination.parent)
    except OSError as error:
        raise GoldlineError(
            f"Cannot write the compiled project to {destination.parent} ({error.strerror}). "
            "Set GOLDLINE_CACHE to a folder that you can write to."
        ) from error
    with workspace as folder:
        scratch = Path(folder)
        command = [
            *(sys.executable, "-c", "from dbt.cli.main import cli; cli()", "compile", "--quiet"),
            *("--project-dir", ROOT, "--profiles-dir", ROOT, "--target", "memory"),
            *("--target-path", scratch, "--log-path", scratch, "--log-level-file", "none"),
            *("--vars", "{goldline_precompile: true}", "--no-send-anonymous-usage-stats"),
        ]
        # The caller's own dbt settings are for another project.
        environment = {key: text for key, text in os.environ.items() if not key.startswith("DBT_")}
        result = subprocess.run(
            list(map(str, command)), capture_output=True, text=True, cwd=scratch, env=environment
        )
        if result.returncode:
            raise GoldlineError(f"dbt could not compile Goldline:\n{result.stdout}{result.stderr}")
        manifest = json.loads((scratch / "manifest.json").read_text(encoding="utf-8"))
        summary = _summarize(manifest)
        _add_column_types(summary)
        draft = scratch / "summary.json"
        draft.write_text(json.dumps(summary), encoding="utf-8")
        draft.replace(destination)


def _add_column_types(summary: dict[str, Any]) -> None:
    """Shortcuts need a model's columns without running it. A build without input shows them."""
    from goldline.engine.build import Build

    with Build(project=_loaded(summary)) as build:
        for node in summary["nodes"]:
            if node["meta"].keys() & {"empty_without", "null_without"} and not node["column_types"]:
                rows = build.connection.sql(f"from {build.relation(node['name'])}")
                node["column_types"] = dict(zip(rows.columns, map(str, rows.types), strict=True))


def _summarize(manifest: dict[str, Any]) -> dict[str, Any]:
    nodes = manifest["nodes"]

    keys = {
        node["attached_node"]: ", ".join(arguments["columns"] + arguments.get("optional", []))
        for node in nodes.values()
        if node.get("test_metadata", {}).get("name") == "goldline_unique_key"
        for arguments in [node["test_metadata"]["kwargs"]]
    }

    def parents(node: dict[str, Any]) -> list[str]:
        names: list[str] = []
        for parent in (nodes[key] for key in node["depends_on"].get("nodes", []) if key in nodes):
            is_inlined = parent["config"]["materialized"] == "ephemeral"
            names += parents(parent) if is_inlined else [parent["name"]]
        return list(dict.fromkeys(names))

    def summary(node: dict[str, Any]) -> dict[str, Any]:
        config, columns = node["config"], node["columns"]
        declared = {name: column["data_type"] for name, column in columns.items()}
        is_declared = config["materialized"] == "incremental" or node["fqn"][1] == "marts"
        return {
            "name": node["name"],
            "kind": "python"
            if node.get("language") == "python"
            else config["materialized"].removeprefix("goldline_"),
            "relation": node["relation_name"],
            "alias": node["alias"],
            "code": node.get("compiled_code") or node["original_file_path"],
            "parents": parents(node),
            "description": node["description"],
            "column_types": config.get("column_types") or (declared if is_declared else {}),
            "column_descriptions": {name: entry["description"] for name, entry in columns.items()},
            "key": keys.get(node["unique_id"], ""),
            "meta": config["meta"],
            "is_mart": node["resource_type"] == "model" and node["fqn"][1] == "marts",
            "is_warning": config.get("severity", "").lower() == "warn",
        }

    return {
        "nodes": [
            summary(node)
            for node in nodes.values()
            if node["resource_type"] != "analysis" and node["config"]["materialized"] != "ephemeral"
        ],
        "inputs": [
            {
                "name": source["name"],
                "relation": source["relation_name"],
                "columns": [name for name in source["columns"] if name not in DERIVED_COLUMNS],
                "derived_columns": [name for name in source["columns"] if name in DERIVED_COLUMNS],
                "required_columns": [
                    name
                    for name, column in source["columns"].items()
                    if column["config"]["meta"].get("required")
                ],
            }
            for source in manifest["sources"].values()
        ],
    }
