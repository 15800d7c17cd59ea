// An SLA row's figure by day, with its interval and its target.
import uPlot from "uplot";
import { where, placeOf } from "data";
import { el, percent, whenShown } from "parts";

const HEIGHT = 64;
const LINES = [
  { column: "value_high", width: 0 },
  { column: "value_low", width: 0 },
  { column: "threshold", stroke: "#b8860b", dash: [4, 3] },
  { column: "value", stroke: "#27496d", width: 2 },
  { column: "early", stroke: "#b4451f", width: 0, points: { show: true, size: 6, fill: "#fff", width: 1.5 } },
];

export function trend(window) {
  const estimates = window.metric === "accuracy" ? where("early_estimates", placeOf(window)) : [];
  const early = new Map(estimates.map((day) => [day.processed_date, day.estimated_accuracy]));
  const days = where("trends", placeOf(window))
    .filter((day) => day.metric === window.metric && day.value != null)
    .map((day) => ({ ...day, threshold: window.threshold, early: early.get(day.as_of_date) ?? null }));
  if (days.length < 2) return null;
  const plot = el("div", { role: "img", ariaLabel: "The figure by day" });
  const span = `${days[0].as_of_date} to ${days.at(-1).as_of_date}`;
  const caption = el("small.soft", span);
  const describe = ({ cursor }) => {
    const day = days[cursor.idx];
    const estimate = day?.early == null ? "" : `, that day estimated at ${percent(day.early)}`;
    caption.textContent = day ? `${day.as_of_date}: ${percent(day.value, window.threshold)}${estimate}` : span;
  };
  // The interval of a window's first thin days would flatten the line, so it may run off the scale.
  const levels = [...days.flatMap((day) => [day.value, day.threshold, day.early]), window.value_low, window.value_high].filter((level) => level != null);
  const range = [Math.min(...levels) - 0.005, Math.max(...levels) + 0.005];
  whenShown(() => new uPlot({
    width: plot.clientWidth, height: HEIGHT, padding: [4, 5, 4, 0], legend: { show: false }, axes: [{ show: false }, { show: false }],
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    series: [{}, ...LINES.map((line) => ({ points: { show: false }, ...line }))],
    scales: { y: { range } },
    bands: [{ series: [1, 2], fill: "#27496d1f" }],
    hooks: { setCursor: [describe] },
  }, [days.map((day) => Date.parse(day.as_of_date) / 1000), ...LINES.map(({ column }) => days.map((day) => day[column]))], plot));
  return el("div.trend", plot, caption);
}
