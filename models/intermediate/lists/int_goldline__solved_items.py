from typing import Any

from goldline.statistics import frames, pairing


def model(dbt: Any, session: Any) -> Any:
    dbt.config(meta={"empty_without": ["int_goldline__favoured_items where not is_settled"]})
    candidates = dbt.ref("int_goldline__contested_candidates")
    return frames.map_groups(
        candidates, pairing.CONTEST, pairing.solve, pairing.SCHEMA, "batch_number"
    )
