import type { Entry, EntryFilter, Inbox } from "@hookvet/inbox";
import { messageOf } from "../../misuse.js";
import { entries, lastError, number, shortened, total } from "../entry-text.js";
import { isEmpty, whyNoMatch } from "../filter.js";
import { localTime } from "../times.js";
import { chart } from "./chart.js";
import { filterForm, filterIn, stateTiles } from "./filter-form.js";
import { address, type Html, html, type Query } from "./html.js";
import { badge, emptyState, monthAndDay, notice, type Page, relative } from "./layout.js";

const PAGE_SIZE = 25;
const LONGEST_CELL = 200;

const EMPTY_PAGE: Page = {
  title: "Inbox",
  content: html`<section>${emptyState(
    "The inbox is empty",
    html`Each authentic delivery appears here once it is stored. To try it, send your receiver a sample with
      <code>hookvet send</code>, and <a href="./">look again</a>.`,
  )}</section>`,
};

function row(entry: Entry, view: Query): Html {
  const { id, state, name, type, tenant, receivedAt, attempts } = entry;
  const error = shortened(lastError(entry) ?? "", LONGEST_CELL);
  return html`<tr>
    <td>${badge(state)}</td>
    <td class="clip"><a href="${address("entry", { id, ...view })}">${shortened(type || "(no type)", LONGEST_CELL)}</a></td>
    <td class="clip wide">${name}${tenant && html` <span class="muted">${shortened(tenant, LONGEST_CELL)}</span>`}</td>
    <td class="muted"><time title="${localTime(receivedAt)}, ${relative(receivedAt)}">
      <span class="wide">${monthAndDay(receivedAt)},</span> ${receivedAt.toTimeString().slice(0, 8)}</time></td>
    <td class="muted wide count">${attempts.length}</td>
    <td class="muted clip wide" title="${error}">${error}</td>
  </tr>`;
}

async function listing(inbox: Inbox, filter: EntryFilter, view: Query): Promise<Html> {
  const found = await inbox.list({ ...filter, limit: PAGE_SIZE + 1, before: view.before });
  const page = found.slice(0, PAGE_SIZE);
  const pageLink = (text: string, before?: string) =>
    html`<a class="button" href="${address("./", { ...view, before })}">${text}</a>`;
  if (page.length === 0 && view.before) return emptyState("There are no older entries", pageLink("Newest"));
  if (page.length === 0) return emptyState("Nothing matches", await whyNoMatch(inbox, filter));
  const links = [view.before && pageLink("Newest"), found.length > PAGE_SIZE && pageLink("Older", page.at(-1)?.id)];
  return html`<table class="entries">
    <thead><tr><th>State</th><th>Type</th><th class="wide">Name</th><th>Received</th>
      <th class="wide count">Attempts</th><th class="wide">Last error</th></tr></thead>
    <tbody>${page.map((entry) => row(entry, view))}</tbody>
  </table>
  ${links.some(Boolean) && html`<nav class="pages" aria-label="Pages">${links}</nav>`}`;
}

export async function overviewPage(inbox: Inbox, view: Query, replayed: number | undefined): Promise<Page> {
  let filter: EntryFilter;
  try {
    filter = filterIn(view);
  } catch (error) {
    const content = html`<p class="notice failed" role="alert">${messageOf(error)}</p>
      <section><div class="head"><h2>Entries</h2></div>${filterForm(view)}</section>`;
    return { status: 400, title: "Inbox", content };
  }

  const { state: _state, ...anyState } = filter;
  const [counts, arrivals, list] = await Promise.all([
    inbox.counts(anyState),
    chart(inbox, filter, view),
    listing(inbox, filter, view),
  ]);
  if (isEmpty(filter) && total(counts) === 0) return EMPTY_PAGE;

  const which = counts.failed === 1 ? "the one" : `${isEmpty(anyState) ? "all" : "these"} ${number(counts.failed)}`;
  const replay = html`<form method="post" action="${address("replay-failed", view)}">
    <button class="primary">Replay ${which} failed</button></form>`;
  const content = html`
    ${replayed !== undefined && notice(`Replayed ${entries(replayed)}. Each runs as soon as a listener or worker takes it.`)}
    ${stateTiles(view, filter, counts)}
    ${arrivals}
    <section>
      <div class="head"><h2>Entries</h2>${counts.failed > 0 && replay}</div>
      ${filterForm(view)}${list}
    </section>`;
  return { title: "Inbox", content };
}
