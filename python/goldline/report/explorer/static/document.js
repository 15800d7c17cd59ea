import { rows, where, distinct, groups, mainRun } from "data";
import { el, section, table, badge, soft, counted, marked, command } from "parts";

const isError = (row) => !row.outcome.startsWith("correct");
const natural = new Intl.Collator("en", { numeric: true }).compare;
const tableOf = (line) => (line.item && line.field_name.split(".").slice(0, -1).join("."));
const item = (row) => row.expected_item_id ?? (row.extracted_item_id == null ? "" : `extra ${row.extracted_item_id}`);

// One line for each label, or stray value, with what each run made of it.
function lines(values) {
  const keyed = values.map((row) => ({
    ...row, item: item(row),
    subject: row.is_list || item(row) ? JSON.stringify([row.expected_value, row.expected_span_start, row.expected_value == null && !item(row) && row.extracted_value]) : "",
  }));
  return groups(keyed, "item", "field_name", "subject")
    .map((group) => ({ ...group[0], group, expected: distinct(group, "expected_value") }))
    .toSorted((one, other) => natural(tableOf(one), tableOf(other)) || natural(one.item, other.item) || natural(one.field_name, other.field_name) || natural(one.subject, other.subject));
}

function grid(list, runs, errors) {
  const differences = (row) => errors.find((error) => error.expected_value === row.expected_value && error.extracted_value === row.extracted_value)?.differences;
  const cell = (row) => el(isError(row) ? "div.answer.bad" : "div.answer.good", { title: row.outcome },
    marked(row.extracted_value, isError(row) && differences(row), 1));
  return table(list, [
    list[0].item !== "" && ["Item", "item"], ["Field", "field_name"],
    ["Expected", null, (line) => (line.expected.length ? line.expected : [null]).map((value) =>
      el("div", marked(value, differences(line.group.find((row) => isError(row) && row.expected_value === value) ?? {}), 0)))],
    ...runs.map((run) => [`\u200b${run}`, null, (line) => line.group.filter((row) => row.run_id === run).map(cell)]),
  ], { pageLength: 100, stacked: true });
}

// Spans can overlap, so the text is cut at every edge and each piece is marked for all that cover it.
function entities(text, values) {
  const characters = [...text];
  const spans = values.flatMap((row) => (isError(row) ? ["expected", "extracted"] : ["expected"]).map((side) => ({
    start: row[`${side}_span_start`], end: row[`${side}_span_end`], name: row.field_name,
    kind: isError(row) ? { expected: "missed", extracted: "spurious" }[side] : "correct",
  }))).filter((span) => span.start != null && span.end != null);
  const edges = [...new Set([0, characters.length, ...spans.flatMap((span) => [span.start, span.end])])].toSorted((one, other) => one - other);
  return el("p.passage", { dir: "auto" }, edges.slice(1).map((end, at) => {
    const piece = characters.slice(edges[at], end).join("");
    const covering = spans.filter((span) => span.start < end && span.end >= end);
    if (!covering.length) return piece;
    return [el(`mark.${(covering.find((span) => span.kind !== "correct") ?? covering[0]).kind}`, piece),
      covering.filter((span) => span.end === end).map((span) => badge(span.kind, span.kind === "correct" ? span.name : `${span.name}, ${span.kind}`))];
  }));
}

export function oneDocument({ document = "" }) {
  const errors = where("errors", { document });
  const whole = where("values", { document });
  const values = whole.length ? whole : errors;
  const runs = distinct(rows("runs"), "run_id").filter((run) => values.some((row) => row.run_id === run))
    .toSorted((one, other) => (other === mainRun().run_id) - (one === mainRun().run_id));
  const of = (run) => values.filter((row) => row.run_id === run);
  const all = lines(values);
  const isBlank = (line) => line.group.every((row) => row.outcome === "correct_absent");
  const blanks = distinct(all.filter((line) => isBlank(line) && !line.item), "field_name");
  const [fields, items] = [true, false].map((isPlain) => all.filter((line) => !isBlank(line) && !line.item === isPlain));
  const text = where("texts", { document })[0]?.input;
  const facts = ["customer_id", "doc_class", "processed_date"].map((column) => errors[0]?.[column]);
  return [
    el("h1", document),
    el("p.soft", [...facts, ...where("document_slices", { document }).map((row) => row.slice_value && `${row.slice_name}: ${row.slice_value}`)].filter(Boolean).join(" · ")),
    whole.length ? el("p", runs.map((run) => badge(of(run).some(isError) ? "wrong" : "correct", `${run}: ${counted(of(run).filter(isError).length, "error")}`)))
      : el("p.notice", `The page holds ${counted(errors.length, "error")} of this document and none of its other values, which are in the mart field_verdicts. For all its errors, use `, command({ document })),
    text != null && values.some((row) => (row.expected_span_start ?? row.extracted_span_start) != null) && section("text", "Entities", null, runs.map((run) => [el("h3", soft(run)), entities(text, of(run))])),
    fields.length > 0 && section("document-fields", "Fields", null, grid(fields, runs, errors)),
    items.length > 0 && section("items", "Line items", null, grid(items, runs, errors)),
    blanks.length > 0 && el("details", el("summary", `${counted(blanks.length, "field")} rightly left blank`), soft(blanks.join(", "))),
  ];
}
