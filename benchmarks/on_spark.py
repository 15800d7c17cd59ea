"""A whole build on a local Spark session at two sizes: `python benchmarks/on_spark.py`."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import duckdb

import generate
from goldline.engine.project import ROOT

if __name__ == "__main__":
    for documents in (100_000, 3_000_000):
        with tempfile.TemporaryDirectory() as scratch:
            folder = generate.fields(Path(scratch, "in"), documents, labelled_every=100)
            specs = duckdb.read_csv(str(folder / "field_specs.csv"), all_varchar=True)
            specs.write_parquet(str(folder / "field_specs.parquet"))
            command = [sys.executable, ROOT / "examples/spark/build_from_parquet.py", "in", "marts"]
            start = time.perf_counter()
            subprocess.run(command, cwd=scratch, capture_output=True, check=True)
            print(
                f"{documents * 10:,} rows, 1% labelled: {time.perf_counter() - start:.0f} s",
                flush=True,
            )
