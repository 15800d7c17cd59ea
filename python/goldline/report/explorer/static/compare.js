import { rows, where, placeOf, groups, distinct, sum } from "data";
import { el, link, section, table, choice, badge, soft, number, counted, points, interval, words, marked, documentColumn, share, amount, varying } from "parts";

const changeColumns = [
  ["Verdict", "verdict", (row) => badge(row.verdict)], share("Before", "compared_accuracy"), share("After", "accuracy"),
  ["#Change, points", "delta", (row) => el("strong", points(row.delta))],
  ["#Interval", "delta_low", (row) => soft(interval(row.delta_low, row.delta_high, points))],
];

export function compare(asked) {
  const pairs = groups(rows("comparisons"), "run_id", "compare_to", "label_basis").map(([row]) => ({ ...placeOf(row), class: null }));
  const pair = pairs.find((one) => ["run", "against", "labels"].every((name) => (asked[name] ?? one[name]) === one[name]));
  if (!pair) return el("p.notice", "These runs were not compared. Name one as the other's compare_to in the runs table.");
  const filter = { ...pair, ...asked };
  const count = (place, change) => sum(where("change_counts", { ...place, change }), "value_count");
  const countColumns = [["#Broken", "broke"], ["#Fixed", "fixed"]].map(([title, change]) =>
    [title, null, (row) => link("compare", { ...placeOf(row), change }, number(count(placeOf(row), change)))]);
  const classes = where("comparisons", pair);
  const fields = where("field_comparisons", filter);
  const held = where("changes", filter);
  const total = count(filter, filter.change);
  const answer = (column, change) => (row) =>
    el(row.change === change ? "div.answer.bad" : "div.answer.good", marked(row[column], row.change === change && row.differences, 1));
  return [
    pairs.length > 1 && el("div.controls", pairs.map((one) =>
      link("compare", one, el(one === pair ? "span.chip.chosen" : "span.chip", `${one.run} against ${one.against}`, one.labels !== "audited" && `, ${words(one.labels)}`)))),
    el("h1", pair.run, soft(" against "), pair.against),
    el("p", { id: "totals" }, classes[0].gate_result && badge(classes[0].gate_result, `Gate: ${classes[0].gate_result}`),
      ` It broke ${counted(count(pair, "broke"), "value")} and fixed ${number(count(pair, "fixed"))}.`),
    section("verdict", "Verdict", "On the documents that both runs cover.", table(classes, [
      ["Class", "doc_class"],
      ...changeColumns, amount("Documents", "document_count"), ...countColumns])),
    section("moved", "Fields that moved", "Regressions first, then by how many values moved.", table(fields, [
      ["Field", "field_name", (row) => link("compare", placeOf(row), row.field_name)], varying(classes, "Class", "doc_class"), ...changeColumns, ...countColumns,
    ], { pageLength: 8 })),
    section("changes", `Values that changed: ${number(total)}`, null,
      el("div.controls", [["change", "Change", "change"], ["class", "Class", "doc_class"], ["field", "Field", "field_name"]].map(([name, title, column]) =>
        choice("compare", filter, name, title, distinct(where("change_counts", pair), column).toSorted()))),
      held.length < total && el("p.notice", `This page shows ${number(held.length)} of these ${number(total)}. The mart value_changes has them all.`),
      table(held, [
        documentColumn, ["Field", "field_name"], ["Change", "change", (row) => badge(row.change)],
        ["Expected", "expected_value", (row) => marked(row.expected_value, row.differences, 0)],
        ["Before", "compared_value", answer("compared_value", "fixed")], ["After", "extracted_value", answer("extracted_value", "broke")],
      ], { pageLength: 25, stacked: true })),
  ];
}
