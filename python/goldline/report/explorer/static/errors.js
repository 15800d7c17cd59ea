import { rows, size, where, distinct, groups, sum } from "data";
import { el, link, address, section, table, choice, bar, badge, soft, number, counted, percent, words, marked, command, documentColumn, varying } from "parts";

const key = (row, ...rest) => JSON.stringify([row.run_id, row.document_id, ...rest]);
const inDates = ({ from, to }) => (row) =>
  (from == null && to == null) || (row.processed_date != null && row.processed_date >= (from ?? "") && row.processed_date <= (to ?? "9"));

// The errors behind a confusion: one category for another, or a mention given another entity type.
function confused(list, filter) {
  if (filter.retyped == null) return list.filter((row) => row.expected_parsed === filter.expected && row.extracted_parsed === filter.got);
  const strays = where("errors", { ...filter, field: filter.retyped, kind: null }).filter((row) => row.outcome === "spurious");
  const mentions = Map.groupBy(strays, (row) => key(row, row.extracted_parsed));
  return list.filter((row) => row.outcome === "missed" && mentions.get(key(row, row.expected_parsed))?.pop());
}

function heldErrors(filter) {
  let list = where("errors", filter).filter(inDates(filter));
  if (filter.got != null || filter.retyped != null) list = confused(list, filter);
  if (filter.slice != null) {
    const members = rows("document_slices").filter((row) => row.slice_name === filter.slice && row.slice_value === (filter.value ?? null));
    const documents = new Set(distinct(members, "document_id"));
    list = list.filter((row) => documents.has(row.document_id));
  }
  const text = filter.text?.toLowerCase();
  return text ? list.filter((row) => [row.expected_value, row.extracted_value, row.document_id, row.field_name].some((value) => value?.toLowerCase().includes(text))) : list;
}

// The tallies count every error, held or not, but know nothing of single documents and values.
function talliedErrors(filter) {
  const unknown = ["document", "rule", "text", "slice", "got", "retyped", ...(rows("tallies")[0]?.processed_date === undefined ? ["from", "to"] : [])];
  return unknown.some((name) => filter[name] != null) ? null : where("tallies", filter).filter(inDates(filter));
}

export function errorsText(filter) {
  const tallied = talliedErrors(filter);
  return tallied ? counted(sum(tallied, "error_count"), "error") : "The errors";
}

function ranking(list, column, title, name, filter, pageLength = 5, more = []) {
  const total = sum(list, "error_count");
  const ranked = groups(list, column).filter(([row]) => row[column] != null)
    .map((group) => ({ name: group[0][column], count: sum(group, "error_count") }))
    .toSorted((one, other) => other.count - one.count);
  return ranked.length > 0 && table(ranked, [
    [title, "name", (row) => link("errors", { ...filter, [name]: row.name }, name === "kind" ? words(row.name) : row.name)],
    ["#Errors", "count", (row) => number(row.count)],
    ["Share", null, (row) => el("span.range", bar(0, row.count / total), soft(percent(row.count / total)))],
    ...more,
  ], { pageLength });
}

export function fieldRanking(list, filter, pageLength, withAccuracy) {
  const accuracy = ({ name, count }) => {
    const correct = sum(where("fields", { ...filter, field: name }), "correct_count");
    return percent(correct / (correct + count));
  };
  return ranking(list, "field_name", "Field", "field", filter, pageLength, [withAccuracy && ["#Accuracy", null, accuracy]]);
}

function confusions(filter) {
  const list = groups(where("confusions", filter), "confusion_kind", "field_name", "expected", "got")
    .map((group) => ({ ...group[0], value_count: sum(group, "value_count") }))
    .toSorted((one, other) => other.value_count - one.value_count);
  const pair = (row) => (row.confusion_kind === "entity_type" ? { retyped: row.got } : { expected: row.expected, got: row.got });
  return list.length > 0 && table(list, [
    ["Confusion", "expected", (row) => link("errors", { ...filter, field: row.field_name, ...pair(row) }, `${row.expected} → ${row.got}`)],
    ["Field", "field_name"], ["#Errors", "value_count", (row) => number(row.value_count)],
  ], { pageLength: 5 });
}

function controls(filter) {
  const pick = (name, title, column) => choice("errors", filter, name, title, distinct(rows("tallies"), column).toSorted());
  const input = (name, title, type) => el("label", title, el("input", {
    name, type, value: filter[name] ?? "",
    // A date reports a change at each digit of its year.
    onchange: ({ target }) => (type === "date" && target.value.startsWith("0")) || location.assign(address("errors", { ...filter, [name]: target.value || null })),
  }));
  const chip = (text, ...names) => filter[names[0]] != null &&
    el("a.chip", { title: "Remove this filter", href: address("errors", { ...filter, ...Object.fromEntries(names.map((name) => [name, null])) }) }, text, " ✕");
  return el("div.controls",
    pick("run", "Run", "run_id"), pick("labels", "Labels", "label_basis"), pick("customer", "Customer", "customer_id"),
    pick("class", "Class", "doc_class"), pick("field", "Field", "field_name"), pick("kind", "Kind", "error_kind"),
    rows("errors").some((row) => row.processed_date) && [input("from", "From", "date"), input("to", "To", "date")],
    input("text", "Text", "search"),
    chip(`${filter.slice}: ${filter.value ?? "none"}`, "slice", "value"), chip(`${filter.expected} → ${filter.got}`, "got", "expected"),
    chip(`taken for ${filter.retyped}`, "retyped"), chip(`cleared by ${filter.cleared}`, "cleared"),
    chip(`rule ${filter.rule}`, "rule"), chip(filter.document, "document"),
    Object.keys(filter).length > 0 && link("errors", {}, "Clear"));
}

export function errors(filter) {
  const held = heldErrors(filter);
  const tallied = talliedErrors(filter);
  const list = tallied ?? held;
  const [total, everything] = [sum(list, "error_count"), sum(rows("tallies"), "error_count")];
  const isPartial = tallied ? held.length < total : size("errors") < everything;
  const cleared = ranking(list, "cleared_by", "A looser rule would clear", "cleared", filter);
  return [
    controls(filter),
    el("h1", isPartial && !tallied && "At least ", counted(total, "error")),
    isPartial && el("p.notice", { id: "limit" },
      tallied ? `This page shows ${number(held.length)} of these ${number(total)} errors. The counts cover them all.`
        : `This filter searched the ${number(size("errors"))} errors that the page holds, of ${number(everything)}.`,
      " For the rest, use ", command(filter)),
    total > 0 && el("div.columns.errors",
      el("aside",
        el("div", { id: "by-field" }, fieldRanking(list, filter, 8)),
        el("div", { id: "by-kind" }, ranking(list, "error_kind", "Kind", "kind", filter)),
        cleared && el("div", { id: "clearable" }, cleared),
        Object.keys(filter).every((name) => ["run", "labels", "customer", "class", "field"].includes(name)) && el("div", { id: "confusions" }, confusions(filter))),
      section("values", "Values", null, table(held, [
        ["Document", "document_id", (row) => [documentColumn[2](row), el("small.soft", row.processed_date)]],
        varying(held, "Run", "run_id"), ["Field", "field_name"],
        ["Expected", "expected_value", (row) => marked(row.expected_value, row.differences, 0)],
        ["Extracted", "extracted_value", (row) => marked(row.extracted_value, row.differences, 1)],
        ["Kind", "error_kind", (row) => [badge(row.outcome, words(row.error_kind)), row.confidence != null && el("small.soft", `confidence ${Number(row.confidence).toFixed(2)}`)]],
      ], { pageLength: 25, stacked: true }))),
  ];
}
