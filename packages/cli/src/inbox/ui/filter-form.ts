import type { Counts, EntryFilter } from "@hookvet/inbox";
import { ENTRY_STATES } from "@hookvet/inbox/backend";
import { number, total } from "../entry-text.js";
import { type FilterField, parseFilter } from "../filter.js";
import { address, type Html, html, type Query } from "./html.js";
import { capitalised } from "./layout.js";

const HINTS: readonly (readonly [FilterField, string])[] = [
  ["name", "Any endpoint"],
  ["type", "Any type"],
  ["tenant", "Any tenant"],
  ["since", "2h, yesterday…"],
  ["until", "YYYY-MM-DD 14:00"],
];

export const filterIn = (view: Query): EntryFilter => parseFilter(view, capitalised);

/** The count of each state, which is also the way to choose one. */
export function stateTiles(view: Query, { state: chosen }: EntryFilter, counts: Counts): Html {
  const tiles = [undefined, ...ENTRY_STATES].map((state) => {
    const count = state ? counts[state] : total(counts);
    return html`<a class="${state ?? "all"} ${count === 0 && "zero"}" aria-current="${String(state === chosen)}"
      href="${address("./", { ...view, state, before: undefined })}">
      <span>${capitalised(state ?? "all")}</span> <b>${number(count)}</b></a>`;
  });
  return html`<nav class="tiles" aria-label="States">${tiles}</nav>`;
}

export function filterForm(view: Query): Html {
  const fields = HINTS.map(
    ([name, hint]) => html`<label>${capitalised(name)}
      <input name="${name}" value="${view[name]}" placeholder="${hint}" autocapitalize="off" spellcheck="false"></label>`,
  );
  const kept = ["state", "range"].map(
    (name) => view[name] && html`<input type="hidden" name="${name}" value="${view[name]}">`,
  );
  const isSet = view.state || HINTS.some(([name]) => view[name]);
  return html`<form class="filter" action="./">${fields}${kept}
    <div><button>Filter</button> ${isSet && html`<a href="${address("./", { range: view.range })}">Clear</a>`}</div>
  </form>`;
}
