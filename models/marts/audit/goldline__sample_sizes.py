from typing import Any

from goldline.statistics import frames, sample_plan


def model(dbt: Any, session: Any) -> Any:
    windows = dbt.ref("int_goldline__sample_size_inputs")
    return frames.map_groups(windows, ["customer_id"], sample_plan.plan, sample_plan.SCHEMA)
