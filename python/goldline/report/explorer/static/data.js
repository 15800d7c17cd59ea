// The page's tables, each unpacked when it is first read.
const packed = JSON.parse(document.getElementById("data").textContent);
const unpacked = {};

export const out = packed.out;
export const size = (name) => packed.tables[name]?.length ?? 0;

export function rows(name) {
  if (unpacked[name]) return unpacked[name];
  const all = Array.from({ length: size(name) }, (_, at) => ({ differences: packed.tables[name].differences[at] }));
  for (const [column, [values, width, text]] of Object.entries(packed.tables[name]?.columns ?? {})) {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    const indices = new { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array }[width](bytes.buffer);
    for (let at = 0; at < all.length; at++) all[at][column] = values[indices[at]];
  }
  return (unpacked[name] = all);
}

// What each column is called in the URL, as in `goldline errors`.
const FILTERS = {
  run: "run_id", against: "compare_to", labels: "label_basis", customer: "customer_id",
  class: "doc_class", field: "field_name", document: "document_id", kind: "error_kind",
  cleared: "cleared_by", rule: "rule_id", change: "change",
};

// The filter that leads to a row's values.
export const placeOf = (row) =>
  Object.fromEntries(Object.entries(FILTERS).map(([key, column]) => [key, row[column]]).filter(([, value]) => value != null));

// A table is filtered on the columns that it has.
export function where(name, filter) {
  const all = rows(name);
  const tests = Object.entries(FILTERS).filter(([key, column]) => filter[key] != null && column in (all[0] ?? {}));
  return all.filter((row) => tests.every(([key, column]) => row[column] === filter[key]));
}

export const distinct = (list, column) => [...new Set(list.map((row) => row[column]))].filter((value) => value != null);
export const sum = (list, column) => list.reduce((total, row) => total + (row[column] ?? 1), 0);
export const groups = (list, ...columns) =>
  [...Map.groupBy(list, (row) => (columns.length > 1 ? JSON.stringify(columns.map((column) => row[column])) : row[columns[0]])).values()];
export const errorCount = (row) => row.wrong_count + row.missed_count + row.spurious_count;

// The run that a view opens on: production if there is one, or else the best.
export function mainRun() {
  const best = where("runs", { labels: rows("runs")[0]?.label_basis });
  return best.find((row) => row.run_id === "production") ?? best[0];
}
