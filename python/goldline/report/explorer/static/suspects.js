import { rows } from "data";
import { el, section, table, soft, counted, marked, documentColumn, amount } from "parts";

const chosen = new Set();

// JSON Lines keeps each value exactly, where a CSV would have to be altered to be safe in a spreadsheet.
function download() {
  const lines = [...chosen].map(({ document_id, field_name, suggested_value, source, revision }) =>
    `${JSON.stringify({ document_id, field_name, value: suggested_value, source, revision, is_correction: true })}\n`);
  el("a", { download: "labels.jsonl", href: URL.createObjectURL(new Blob(lines)) }).click();
}

export function suspects() {
  const button = el("button.action", { onclick: download });
  const refresh = () => Object.assign(button, { disabled: !chosen.size, textContent: `Export ${counted(chosen.size, "correction")}` });
  const tick = (row) => row.source == null ? soft("by hand") : el("input", {
    type: "checkbox", checked: chosen.has(row), ariaLabel: `Correct ${row.field_name} of ${row.document_id}`,
    onchange: ({ target }) => {
      chosen[target.checked ? "add" : "delete"](row);
      refresh();
    },
  });
  return section("suspects", counted(rows("suspect_labels").length, "suspect label"),
    "Several runs agree on another value. Runs can share a mistake, so check the document before you tick a label. "
    + "One marked “by hand” is in a list or table, or would outvote a correction: change it where it was made.",
    el("div.controls", refresh(), el("span.soft", "Put the file in a folder of its own, then: ", el("code", "goldline load FOLDER --out OUT"))),
    table(rows("suspect_labels"), [
      ["Correct", null, tick], documentColumn, ["Field", "field_name", (row) => [row.field_name, row.item_id != null && soft(` item ${row.item_id}`)]],
      ["Label", "expected_value", (row) => marked(row.expected_value, row.differences, 0)],
      ["The runs say", "suggested_value", (row) => marked(row.suggested_value, row.differences, 1)], amount("Runs against", "run_count"), amount("Runs for", "supporting_run_count"),
    ], { pageLength: 25, stacked: true }));
}
