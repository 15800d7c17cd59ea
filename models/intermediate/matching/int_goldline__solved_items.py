from typing import Any

from goldline.statistics import frames, pairing


def model(dbt: Any, session: Any) -> Any:
    candidates = dbt.ref("int_goldline__contested_candidates")
    return frames.map_groups(
        candidates, pairing.CONTEST, pairing.solve, pairing.SCHEMA, "batch_number"
    )
