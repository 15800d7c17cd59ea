from typing import Any

from goldline.statistics import calibration, frames


def model(dbt: Any, session: Any) -> Any:
    dbt.config(meta={"empty_without": ["int_goldline__bin_counts"]})
    counts = dbt.ref("int_goldline__bin_counts")
    return frames.map_groups(counts, calibration.POPULATION, calibration.bins, calibration.SCHEMA)
