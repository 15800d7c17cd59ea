"""Land a folder of Parquet files in a local Spark session, build there, and copy the marts out.

    python build_from_parquet.py INPUT_FOLDER MARTS_FOLDER

Spark keeps its tables and its metastore in the working directory.
"""

import os
import sys
from pathlib import Path

from dbt.cli.main import dbtRunner
from pyspark.sql import SparkSession

from goldline.engine.project import ROOT


def main(inputs: Path, marts: Path) -> int:
    os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
    os.environ["DBT_TARGET_PATH"] = str(Path("target").resolve())
    os.environ["DBT_LOG_PATH"] = str(Path("logs").resolve())
    options = ["--project-dir", str(ROOT), "--profiles-dir", str(ROOT), "--target", "spark"]
    # Opening the connection starts the session that the profile describes.
    if not dbtRunner().invoke(["debug", "--connection", "--quiet", *options]).success:
        return 1
    spark = SparkSession.builder.getOrCreate()
    spark.sql("create schema if not exists landed")
    for file in inputs.glob("*.parquet"):
        rows = spark.read.parquet(str(file.resolve()))
        rows.write.mode("overwrite").saveAsTable(f"landed.{file.stem}")

    if not dbtRunner().invoke(["build", *options]).success:
        return 1
    for table in spark.catalog.listTables("main_goldline"):
        if not table.isTemporary:
            rows = spark.table(f"main_goldline.{table.name}")
            rows.write.mode("overwrite").parquet(str(marts.resolve() / table.name))
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
