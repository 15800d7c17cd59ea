"""dbt-spark's `session` method, with what Goldline needs of it: `type: goldlinespark`."""

from pathlib import Path

from dbt.adapters.base import AdapterPlugin

from dbt.adapters.goldlinespark.adapter import Credentials, GoldlineSparkAdapter

Plugin = AdapterPlugin(
    adapter=GoldlineSparkAdapter,
    credentials=Credentials,
    include_path=str(Path(__file__).parent / "dbt_project"),
    dependencies=["spark"],
)
