from typing import Any

from goldline.statistics import frames, sample_plan


def model(dbt: Any, session: Any) -> Any:
    windows = dbt.ref("int_goldline__sla_windows")
    promised = windows.filter("is_build_date and field_name = '' and threshold is not null")
    return frames.map_groups(promised, ["customer_id"], sample_plan.plan, sample_plan.SCHEMA)
