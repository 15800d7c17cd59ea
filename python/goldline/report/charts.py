"""The report's charts as SVG. They hold numbers and dates only, never a user's text."""

import math
from typing import Any

import altair as alt
import vl_convert
from markupsafe import Markup

type Row = dict[str, Any]
INK, BAND, LIMIT, CUT = "#1d3d5c", "#c9dbeb", "#8a5a00", "#5b86ad"
WIDTH = 290
DATE_LABELS = 4


def share_range(rows: list[Row]) -> list[float]:
    """An axis that ends at 100% and shows every value and threshold."""
    shown = [row[key] for row in rows for key in ("value", "threshold") if row[key] is not None]
    return [max(0, math.floor((min(shown, default=0) - 0.03) * 20) / 20), 1]


def clipped(rows: list[Row], domain: list[float]) -> list[Row]:
    """The rows whose interval starts below the axis."""
    return [row for row in rows if row["value_low"] is not None and row["value_low"] < domain[0]]


def standing(window: Row, domain: list[float]) -> Markup:
    base = _base([window], domain, ["value", "value_low", "value_high", "threshold"])
    axis = alt.Axis(format=".0%", title=None, tickCount=4)
    scale = alt.Scale(domain=domain, nice=False)
    layers = [
        base.mark_bar(color=BAND, height=14).encode(
            alt.X("value_low:Q", scale=scale, axis=axis), x2="value_high:Q"
        ),
        base.mark_rule(color=LIMIT, strokeDash=[4, 3], strokeWidth=2).encode(x="threshold:Q"),
        base.mark_point(color=INK, filled=True, size=90, opacity=1).encode(x="value:Q"),
    ]
    if clipped([window], domain):
        layers.append(_arrows(base, "left").encode(x="value_low:Q"))
    return _svg(layers, 32)


def trend(days: list[Row], domain: list[float]) -> Markup:
    columns = ["as_of_date", "value", "value_low", "value_high", "threshold"]
    # Labels fall on whole days, counted back from the last.
    ticks = days[:: -max(1, math.ceil((len(days) - 1) / DATE_LABELS))][::-1]
    dates = alt.Axis(
        format="%-d %b",
        title=None,
        grid=False,
        labelFlush=False,
        values=[day["as_of_date"].isoformat() + "T00:00:00Z" for day in ticks],
    )
    x = alt.X("as_of_date:T", scale=alt.Scale(type="utc"), axis=dates)
    base = _base(days, domain, columns).encode(x)
    latest = _base([day for day in days if day["value"] is not None][-1:], domain, columns)
    axis = alt.Axis(format=".0%", title=None, tickCount=4)
    layers = [
        base.mark_area(color=BAND).encode(
            alt.Y("value_low:Q", scale=alt.Scale(domain=domain, nice=False), axis=axis),
            y2="value_high:Q",
        ),
        base.mark_line(color=LIMIT, strokeDash=[4, 3], interpolate="step-after").encode(
            y="threshold:Q"
        ),
        base.mark_line(color=INK, strokeCap="round").encode(y="value:Q"),
        latest.mark_point(color=INK, filled=True, size=40, opacity=1).encode(x, y="value:Q"),
    ]
    if cut := clipped(days, domain):
        layers.append(_arrows(_base(cut, domain, columns), "down").encode(x, y="value_low:Q"))
    return _svg(layers, 130)


def reliability(bins: list[Row]) -> Markup:
    base = _base(bins, [0, 1], ["mean_confidence", "accuracy", "accuracy_low", "accuracy_high"])
    scale, axis = alt.Scale(domain=[0, 1]), alt.Axis(format=".0%", tickCount=5)
    x = alt.X("mean_confidence:Q", scale=scale, axis=axis, title="Stated confidence")
    y = alt.Y("accuracy:Q", scale=scale, axis=axis, title="Share that was right")
    ends = [{"mean_confidence": end, "accuracy": end} for end in (0, 1)]
    layers = [
        alt.Chart({"values": ends}).mark_line(color=LIMIT, strokeDash=[4, 3]).encode(x, y),
        base.mark_rule(color=BAND, strokeWidth=6).encode(
            x, y="accuracy_low:Q", y2="accuracy_high:Q"
        ),
        base.mark_point(color=INK, filled=True, size=50, opacity=1).encode(x, y),
    ]
    return _svg(layers, 170)


def _arrows(base: Any, direction: str) -> Any:
    return base.mark_point(
        shape=f"triangle-{direction}", color=CUT, filled=True, size=70, opacity=1
    )


def _base(rows: list[Row], domain: list[float], columns: list[str]) -> Any:
    def plotted(value: Any) -> Any:
        if isinstance(value, float):
            return round(max(value, domain[0]), 5)
        return value and value.isoformat()

    return alt.Chart({"values": [{name: plotted(row[name]) for name in columns} for row in rows]})


def _svg(layers: list[Any], height: int) -> Markup:
    chart = (
        alt.layer(*layers)
        .properties(width=WIDTH, height=height, background="transparent")
        .configure_view(stroke=None)
        .configure_axis(
            labelFontSize=11,
            labelColor="#4a5560",
            titleColor="#4a5560",
            titleFontWeight="normal",
            gridColor="#e8ebee",
            domainColor="#b8c0c8",
            tickColor="#b8c0c8",
        )
    )
    return Markup(vl_convert.vegalite_to_svg(chart.to_dict(validate=False), allowed_base_urls=[]))
