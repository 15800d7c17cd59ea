"""How many labels an estimate needs. The command imports this, so it stays light."""

import math
from statistics import NormalDist

from goldline.errors import InputError


def required_sample_size(target_accuracy: float, margin: float, confidence: float = 0.95) -> int:
    """The independent values needed to measure an accuracy to within a margin.

    It is z² p (1 - p) / E², rounded up. Values from one document are not independent: the
    `sample_sizes` mart turns this figure into documents.
    """
    if not 0 <= target_accuracy <= 1:
        raise InputError(f"The target accuracy must be from 0 to 1, not {target_accuracy}.")
    for name, value in (("margin", margin), ("confidence", confidence)):
        if not 1e-9 <= value < 1:
            raise InputError(f"The {name} must be above 0 and below 1, not {value}.")
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    return math.ceil(z * z * target_accuracy * (1 - target_accuracy) / (margin * margin))
