"""A DuckDB database in memory, set up as builds and reports need it."""

import os
from typing import Any

import duckdb


def connect(spill_folder: str) -> duckdb.DuckDBPyConnection:
    config: dict[str, Any] = {
        "autoinstall_known_extensions": False,
        # Each costs more than it saves: one hides empty branches, and the other repacks strings.
        "disabled_optimizers": "common_subplan,compressed_materialization",
        "preserve_insertion_order": False,
        "temp_directory": spill_folder,
        # Each thread would hold five row groups of a wide mart before it wrote one.
        "write_buffer_row_group_count": 1,
    }
    if limit := os.environ.get("GOLDLINE_MEMORY_LIMIT"):
        config["memory_limit"] = limit
    connection = duckdb.connect(config=config)
    connection.execute("set enable_progress_bar = false")
    return connection
