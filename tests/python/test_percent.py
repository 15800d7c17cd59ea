"""How alerts and reports spell a share."""

import pytest

from goldline.report.formats import percent


@pytest.mark.parametrize(
    ("share", "threshold", "text"),
    [
        (0.9496, 0.95, "94.9%"),
        (0.95 - 1e-11, 0.95, "94.9%"),
        (0.95, 0.95, "95.0%"),
        (0.29, 0, "29.0%"),
        (0.7 + 0.1, 0, "80.0%"),
        (0, 0.95, "0.0%"),
        (1, 0.95, "100.0%"),
        (0.9994999, 0.9995, "99.9499%"),
        (0.9995, 0.9995, "99.9500%"),
    ],
)
def test_a_share_is_rounded_down_as_finely_as_its_threshold(share, threshold, text):
    assert percent(share, threshold) == text
