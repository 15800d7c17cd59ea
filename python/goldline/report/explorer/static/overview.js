import { rows, size, where, placeOf, groups, errorCount, mainRun } from "data";
import { el, link, section, table, badge, soft, number, counted, percent, interval, words, accuracyColumns, share, amount, varying } from "parts";
import { fieldRanking, errorsText } from "errors";
import { trend } from "trend";

const STATUSES = { green: "✓ Met", yellow: "◐ Not yet proven", red: "▼ Below target", insufficient: "○ Too few documents", no_target: "– No target" };
const SLA = { run: "production", labels: "audited" };
const DROP_DAYS = 7;

export const errorsColumn = (more = () => ({})) =>
  ["#Errors", null, (row) => link("errors", { ...placeOf(row), ...more(row) }, number(errorCount(row)))];

const windowFilter = (window) => ({ ...SLA, ...placeOf(window), from: window.window_start_date, to: window.as_of_date });

function slaCard(window) {
  const figure = (value) => percent(value, window.threshold);
  return el("article.card",
    el("div.top", el("h3", window.doc_class, el("small.soft", window.customer_id)),
      badge(window.status, STATUSES[window.status] + (window.status === "red" && window.status_cause === "noise" ? ", within noise" : ""))),
    el("div.split", el("div", link("errors", windowFilter(window), el("strong.figure", figure(window.value))),
      el("small.soft", interval(window.value_low, window.value_high, figure))), trend(window)),
    el("p", soft(words(window.metric), window.threshold != null && `, target ${figure(window.threshold)}`, ` · ${counted(window.document_count, "document")} · `),
      link("errors", windowFilter(window), counted(errorCount(window), "error"))),
    window.status !== "green" && window.status_cause !== "errors" && el("p.soft", window.status_reason));
}

function alertFilter(alert) {
  const window = where("windows", placeOf(alert)).find((row) => row.metric === (alert.metric ?? row.metric));
  const filter = { ...SLA, ...(window && alert.alert_type !== "ambiguous_field" && windowFilter(window)), ...placeOf(alert) };
  if (alert.alert_type !== "accuracy_drop") return filter;
  const from = new Date(Date.parse(alert.as_of_date) - (DROP_DAYS - 1) * 864e5);
  return { ...filter, from: from.toISOString().slice(0, 10), to: alert.as_of_date };
}

// A lead is real only where the paired test of the two runs says so.
function lead(run, next) {
  if (!next) return null;
  const pair = (one, other) => where("comparisons", { run: one.run_id, against: other.run_id, labels: run.label_basis });
  const ahead = pair(run, next);
  const tests = ahead.length ? ahead : pair(next, run);
  if (!tests.length) return soft("not compared");
  const [won, lost] = (ahead.length ? ["improved", "regressed"] : ["regressed", "improved"])
    .map((verdict) => tests.filter((test) => test.verdict === verdict).length);
  const scope = (count) => (tests.length > 1 ? ` in ${count} of ${tests.length} classes` : "");
  return link("compare", { ...placeOf(tests[0]), class: null },
    won > 0 && badge("improved", `real${scope(won)}`), lost > 0 && badge("regressed", `behind${scope(lost)}`),
    won + lost === 0 && badge("inconclusive", "not proven"));
}

// A run can lead overall and still have got worse at something.
function gate(run) {
  const failed = where("comparisons", placeOf(run)).find((row) => row.gate_result === "regressed");
  return failed && link("compare", { ...placeOf(failed), class: null }, badge("regressed", "fails the gate"));
}

function ranking(runs, _, all) {
  const ranked = runs.map((run, at) => ({ ...run, rank: 1 + runs.findIndex((other) => other.accuracy === run.accuracy), next: runs[at + 1] }));
  return [
    all.length > 1 && el("h3", `${runs[0].eval_set ?? "No eval set"} `, soft(`${words(runs[0].label_basis)} labels`)),
    table(ranked, [
      ["Run", "rank", (run) => [runs.length > 1 && el("span.rank", run.rank), link("errors", placeOf(run), run.run_id), " ", soft(run.model_version), " ", gate(run)]],
      ...accuracyColumns(rows("runs")), runs.length > 1 && ["Lead over the next", null, (run) => lead(run, run.next)],
      share("Mean per document", "mean_document_accuracy"), share("F1", "micro_f1"), amount("Documents", "total_docs"), errorsColumn(),
    ], { stacked: true }),
  ];
}

export function overview() {
  const main = mainRun();
  const classes = rows("classes");
  const [best, others] = [true, false].map((isBest) =>
    groups(rows("runs").filter((run) => (run.label_basis === main.label_basis) === isBest), "label_basis", "eval_set"));
  return [
    size("windows") > 0 && section("sla", "SLA", "Production's audited documents in each rolling window. The dashed line is the target. A circle is an estimate for a day with no labels yet, and is blind to errors that are made confidently.",
      el("div.cards", rows("windows").map(slaCard))),
    (size("alerts") > 0 || size("windows") > 0) && section("alerts", "Alerts", !size("alerts") && "No alert stands.",
      size("alerts") > 0 && table(rows("alerts"), [
        ["Severity", null, (alert) => badge(alert.severity)],
        ["Alert", null, (alert) => alert.message],
        ["#Values", null, (alert) => link("errors", alertFilter(alert), errorsText(alertFilter(alert)))],
      ], { pageLength: 5, stacked: true })),
    section("runs", "Runs", main ? "Ranked by accuracy over all labelled documents." : "No labelled document was scored.", [...best, ...others].map(ranking)),
    main && el("div",
      section("classes", "Classes", `Those of ${main.run_id} come first, the weakest at the top.`, table(
        classes.toSorted((one, other) => (other.run_id === main.run_id) - (one.run_id === main.run_id) || one.label_basis.localeCompare(other.label_basis)),
        [["Class", "doc_class", (row) => link("errors", placeOf(row), row.doc_class)], varying(classes, "Customer", "customer_id"),
          varying(classes, "Run", "run_id"), varying(classes, "Labels", "label_basis"), ...accuracyColumns(classes),
          share("Precision", "precision"), share("Recall", "recall"), amount("Documents", "document_count"), errorsColumn()])),
      section("fields", "Fields", `By their share of the errors of ${main.run_id}.`, fieldRanking(where("tallies", placeOf(main)), placeOf(main), 10, true))),
  ];
}
