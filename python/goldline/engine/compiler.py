"""A program that compiles the dbt project, and keeps what the runner needs of its manifest."""

import gc
import gzip
import json
import sys
from pathlib import Path
from typing import Any

from dbt.cli.main import dbtRunner

from goldline.engine.build import Build
from goldline.engine.project import ROOT, Project
from goldline.errors import GoldlineError

# Declared with the inputs, but worked out from what is stored. No file supplies them.
DERIVED_COLUMNS = ["late_hours", "unread_documents", "unread_rows"]


def write_summary(destination: Path) -> None:
    """dbt's own files go beside it."""
    # dbt makes thousands of objects a node, and would collect garbage after every 700.
    gc.set_threshold(100_000)
    folder = destination.parent
    arguments = [
        *("compile", "--quiet", "--target", "memory"),
        *("--project-dir", ROOT, "--profiles-dir", ROOT),
        *("--target-path", folder, "--log-path", folder, "--log-level-file", "none"),
        *("--vars", "{goldline_precompile: true}", "--no-send-anonymous-usage-stats"),
    ]
    if not dbtRunner().invoke(list(map(str, arguments))).success:
        sys.exit(1)  # dbt has said why
    summary = _summarize(json.loads((folder / "manifest.json").read_text(encoding="utf-8")))
    _add_column_types(summary)
    destination.write_bytes(gzip.compress(json.dumps(summary).encode(), mtime=0))


def _add_column_types(summary: dict[str, Any]) -> None:
    """The hints need a model's columns without running it. A build without input shows them."""
    with Build(project=Project.of(summary)) as build:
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


if __name__ == "__main__":
    try:
        write_summary(Path(sys.argv[1]))
    except GoldlineError as error:
        sys.exit(str(error))
