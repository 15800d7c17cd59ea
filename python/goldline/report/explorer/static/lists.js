// The views that are a mart in a table.
import { rows, where, placeOf, groups, distinct, mainRun } from "data";
import { el, link, section, table, choice, badge, soft, number, points, accuracyColumns, share, amount, varying } from "parts";
import { errorsColumn } from "overview";

export function slices(asked) {
  const run = asked.run ?? mainRun().run_id;
  const bases = distinct(where("runs", { run }), "label_basis");
  const filter = { run, labels: bases.includes(asked.labels) ? asked.labels : bases[0] };
  const slice = (row) => ({ slice: row.slice_name, value: row.slice_value });
  return [
    el("div.controls", choice("slices", filter, "run", "Run", distinct(rows("runs"), "run_id"), null), choice("slices", filter, "labels", "Labels", bases, null)),
    groups(where("slice_accuracy", filter), "slice_name").map((list, at) => section(`slice-${at}`, `By ${list[0].slice_name}`, "The weakest first.", table(list, [
      ["Value", "slice_value", (row) => link("errors", { ...placeOf(row), ...slice(row) }, row.slice_value ?? soft("none"))], ...accuracyColumns(list),
      share("Precision", "precision"), share("Recall", "recall"), amount("Documents", "document_count"), errorsColumn(slice),
    ]))),
  ];
}

export function rules() {
  const list = rows("rules");
  return section("rules", "Rules", "Each is judged alone. A rule whose removal would raise F1 comes first.", table(list, [
    ["Rule", "rule_name", (row) => link("errors", placeOf(row), row.rule_name)], ["Run", "run_id"], varying(list, "Labels", "label_basis"),
    amount("Matches", "matches"), share("Precision", "precision"), share("At least", "precision_low"), share("Recall", "recall"),
    amount("Only it finds", "unique_true_positives"), ["#F1 without it, points", "f1_change_without", (row) => points(row.f1_change_without)],
  ], { pageLength: 50 }));
}

export const issues = () => section("issues", "Input issues", "Rows that were passed over, or read in a way that you should know of.", table(rows("issues"), [
  ["Severity", null, (row) => badge(row.severity)],
  ["Where", "table_name", (row) => [row.table_name, row.run_id, row.customer_id, row.doc_class, row.field_name].filter(Boolean).join(" / ")],
  ["#Rows", "row_count", (row) => number(row.row_count)], ["Example", "example", (row) => el("span.value", row.example)], ["What it means", "message"],
], { pageLength: 25, stacked: true }));
