"""Figures as text."""

import math


def percent(share: float | None, threshold: float | None = None) -> str:
    """Rounded down, and as finely as the threshold, so that it never contradicts a status."""
    if share is None:
        return "–"
    digits = 4 if threshold and abs(threshold * 1000 - round(threshold * 1000)) > 1e-9 else 1
    return f"{math.floor((share + 1e-13) * 10 ** (digits + 2)) / 10**digits:.{digits}f}%"


def interval(low: float | None, high: float | None, threshold: float | None = None) -> str:
    return "–" if low is None else f"{percent(low, threshold)} to {percent(high, threshold)}"


def points(change: float | None) -> str:
    return "–" if change is None else f"{change * 100:+.2f}"


def count(number: int | None) -> str:
    return "–" if number is None else f"{number:,}"


def words(name: str) -> str:
    return name.replace("_", " ")
