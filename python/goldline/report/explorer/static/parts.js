// What the views are made of. Users' text enters the page only as text nodes and attributes.
import DataTable from "datatables";
import { out } from "data";

export function el(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  if (children[0]?.constructor === Object) Object.assign(node, children.shift());
  node.append(...children.flat(3).filter((child) => child != null && child !== false));
  return node;
}

export const number = (count) => count?.toLocaleString("en-US") ?? "–";
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const words = (name) => name?.replaceAll("_", " ");
export const points = (change) => (change == null ? "–" : `${change < 0 ? "" : "+"}${(change * 100).toFixed(2)}`);
export const soft = (...text) => el("span.soft", ...text);
export const badge = (name, text = words(name)) => name && el(`span.badge.${name}`, text);

// Rounded down, and as finely as the threshold, so that it never contradicts a status.
export function percent(share, threshold) {
  if (share == null) return "–";
  const digits = threshold && Math.abs(threshold * 1000 - Math.round(threshold * 1000)) > 1e-9 ? 4 : 1;
  return `${(Math.floor((share + 1e-13) * 10 ** (digits + 2)) / 10 ** digits).toFixed(digits)}%`;
}
export const interval = (low, high, format = percent) => (low == null ? "–" : `${format(low)} to ${format(high)}`);

export const address = (view, filter = {}) =>
  `#${view}?${new URLSearchParams(Object.entries(filter).filter(([, value]) => value != null))}`;
export const link = (view, filter, ...text) => el("a", { href: address(view, filter) }, ...text);

export const section = (id, title, about, ...content) =>
  el("section", { id }, el("h2", title), about && el("p.soft", about), content);

export function bar(from, to, mark) {
  const span = (kind, left, width) => el(`i.${kind}`, { style: `left:${left * 100}%;width:${width * 100}%` });
  return el("span.bar", from != null && span("fill", from, to - from), mark != null && span("dot", mark, 0));
}

// Accuracy and its interval, on a scale that the rows share.
export function accuracyColumns(list) {
  const least = Math.min(0.9, ...list.map((row) => row.accuracy_low ?? row.accuracy ?? 1));
  const floor = Math.floor(least * 10) / 10;
  const at = (share) => (share == null ? null : (share - floor) / (1 - floor));
  return [
    ["#Accuracy", "accuracy", (row) => el("strong", percent(row.accuracy))],
    ["Interval", "accuracy_low", (row) => el("span.range", { title: `The scale runs from ${percent(floor)} to 100%` },
      bar(at(row.accuracy_low), at(row.accuracy_high), at(row.accuracy)), soft(interval(row.accuracy_low, row.accuracy_high)))],
  ];
}
export const share = (title, column) => [`#${title}`, column, (row) => percent(row[column])];
export const amount = (title, column) => [`#${title}`, column, (row) => number(row[column])];
// A column that says the same in every row is left out.
export const varying = (list, title, column) => list.some((row) => row[column] !== list[0][column]) && [title, column];

const waiting = [];
let drawn = [];
// For libraries that measure their element, and so need it to be in the page.
export const whenShown = (start) => waiting.push(start);
export function show(parent, ...content) {
  for (const widget of drawn) widget.destroy();
  parent.replaceChildren(...el("div", ...content).childNodes);
  drawn = waiting.splice(0).map((start) => start());
}

// A column is [title, what it sorts by, what it shows]. A title that starts with # is over numbers.
export function table(list, columns, { pageLength = 10, stacked = false } = {}) {
  const node = el(stacked ? "table.stacked" : "table");
  const paging = list.length > pageLength;
  whenShown(() => new DataTable(node, {
    data: list, order: [], paging, pageLength, searching: false, autoWidth: false, orderClasses: false,
    layout: { topStart: null, topEnd: null, bottomStart: paging ? "info" : null, bottomEnd: paging ? "paging" : null },
    language: { info: "_START_ to _END_ of _TOTAL_", emptyTable: "Nothing fits." },
    columns: columns.filter(Boolean).map(([title, key, cell = (row) => row[key]]) => ({
      title: el("span", title.replace(/^#/, "")).outerHTML,
      type: title.startsWith("#") || typeof list[0]?.[key] === "number" ? "num" : "string",
      className: title.startsWith("#") ? "number" : "text",
      orderable: key != null,
      data: (row, use) => (use === "display" ? "" : (row[key] ?? "")),
      createdCell: (td, _, row) => {
        td.dataset.title = title.replace(/^#/, "");
        td.append(el("div", cell(row)));
      },
    })),
  }));
  return el("div.table", node);
}

export function choice(view, filter, key, title, options, all = "All") {
  if (options.length < 2 && (filter[key] == null || options.includes(filter[key]))) return null;
  const values = [...new Set([...(all ? [null] : []), ...options, ...(filter[key] == null ? [] : [filter[key]])])];
  const onchange = ({ target }) => location.assign(address(view, { ...filter, [key]: values[target.selectedIndex] }));
  return el("label", title, el("select", { name: key, onchange },
    values.map((value) => el("option", { selected: value === filter[key] }, value ?? all))));
}

const CONTEXT = 40;
// One side (0 or 1) of a pair of values. Long equal stretches fold, so that every mark is in sight.
export function marked(value, differences, side) {
  if (value == null) return el("span.nothing", "nothing");
  const characters = [...value];
  const offsets = differences ? differences.split(" ").map(Number) : [];
  const piece = (from, to) => {
    const text = (start, end) => characters.slice(start, end).join("");
    if (to - from < CONTEXT * 4) return text(from, to);
    const onclick = ({ target }) => target.replaceWith(text(from + CONTEXT, to - CONTEXT));
    const fold = el("button.fold", { onclick }, `${number(to - from - 2 * CONTEXT)} more`);
    return [text(from, from + CONTEXT), fold, text(to - CONTEXT, to)];
  };
  const pieces = [];
  let done = 0;
  for (let at = side * 2; at < offsets.length; at += 4) {
    pieces.push(piece(done, offsets[at]));
    done = offsets[at + 1];
    if (done > offsets[at]) pieces.push(el(side ? "mark.got" : "mark.wanted", piece(offsets[at], done)));
  }
  return el("span.value", { dir: "auto" }, pieces, piece(done, characters.length));
}

export const documentColumn = ["Document", "document_id", (row) => link("document", { document: row.document_id }, row.document_id)];

// Where to find the errors that the page has no room for.
export function command(filter) {
  if (out == null) return el("code", "scores.field_verdicts");
  const quoted = (text) => (/^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);
  const options = ["run", "customer", "class", "field", "document"].filter((key) => filter[key] != null);
  return el("code", ["goldline errors", quoted(out), ...options.map((key) => `--${key}=${quoted(filter[key])}`), "--format csv"].join(" "));
}
