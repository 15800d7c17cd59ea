from typing import Any

from goldline.statistics import frames, paired_test


def model(dbt: Any, session: Any) -> Any:
    dbt.config(meta={"empty_without": ["int_goldline__paired_differences"]})
    differences = dbt.ref("int_goldline__paired_differences")
    return frames.map_groups(
        differences, paired_test.COMPARISON, paired_test.judge, paired_test.SCHEMA
    )
