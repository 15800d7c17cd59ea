// The URL says which view is shown, and with what filter.
import { rows, size, placeOf, mainRun } from "data";
import { el, link, number, counted, show } from "parts";
import { overview } from "overview";
import { errors } from "errors";
import { oneDocument } from "document";
import { compare } from "compare";
import { suspects } from "suspects";
import { slices, rules, issues } from "lists";

const VIEWS = { overview, errors, document: oneDocument, compare, suspects, slices, rules, issues };
const count = (name) => el("span.count", number(size(name)));
const tabs = Object.entries({
  overview: link("overview", {}, "Overview"),
  errors: size("runs") && link("errors", placeOf(mainRun()), "Errors"),
  compare: size("comparisons") && link("compare", {}, "Two runs"),
  suspects: size("suspect_labels") && link("suspects", {}, "Suspect labels", count("suspect_labels")),
  slices: size("slice_accuracy") && link("slices", {}, "Slices"),
  rules: size("rules") && link("rules", {}, "Rules"),
  issues: size("issues") && link("issues", {}, "Input issues", count("issues")),
}).filter(([, tab]) => tab);
const grave = rows("issues").filter((row) => row.severity !== "info").length;
const main = document.querySelector("main");

function route() {
  const [asked, query] = location.hash.slice(1).split(/\?(.*)/s);
  const view = Object.hasOwn(VIEWS, asked) ? asked : "overview";
  const filter = Object.fromEntries(new URLSearchParams(query));
  const [focused, isSameView, top] = [document.activeElement?.name, main.dataset.view === view, scrollY];
  for (const [name, tab] of tabs) tab.ariaCurrent = name === view ? "page" : null;
  show(main,
    view === "overview" && grave > 0 && el("p.notice", link("issues", {}, counted(grave, "input issue")), " may affect these figures."),
    VIEWS[view](filter));
  main.dataset.view = view;
  scrollTo(0, isSameView ? top : 0);
  if (view === "compare" && (filter.change ?? filter.field)) document.getElementById("changes")?.scrollIntoView();
  if (focused) document.getElementsByName(focused)[0]?.focus({ preventScroll: true });
}

document.querySelector("nav").append(...tabs.map(([, tab]) => tab));
addEventListener("hashchange", route);
route();
