import type { Inbox } from "@hookvet/inbox";
import { Misuse, messageOf } from "../../misuse.js";
import { FILTER_FIELDS } from "../filter.js";
import { withoutPasswords } from "../location.js";
import { entryPage } from "./entry-page.js";
import { filterIn } from "./filter-form.js";
import { address, type Query } from "./html.js";
import { messagePage, type Page } from "./layout.js";
import { overviewPage } from "./overview-page.js";

type Result = Page | { location: string };
type Route = (inbox: Inbox, query: Query) => Promise<Result>;

/** What the overview shows. Every link and form carries it along, so that the way back leads to the same list. */
const VIEW_FIELDS = [...FILTER_FIELDS, "range", "before"];

const viewIn = (query: Query): Query => Object.fromEntries(VIEW_FIELDS.map((name) => [name, query[name]]));

const replayedIn = ({ replayed = "" }: Query) => (/^\d{1,15}$/.test(replayed) ? Number(replayed) : undefined);

const ROUTES: Record<string, Route> = {
  "GET /": (inbox, query) => overviewPage(inbox, viewIn(query), replayedIn(query)),

  async "GET /entry"(inbox, query) {
    const entry = await inbox.get(query.id ?? "");
    if (entry) return entryPage(entry, viewIn(query), replayedIn(query));
    return messagePage(404, "There is no such entry", "It may have been removed, or kept for its full time.");
  },

  async "POST /replay"(inbox, query) {
    const replayed = await inbox.replay(query.id ?? "");
    return { location: address("entry", { id: query.id, ...viewIn(query), replayed: String(replayed) }) };
  },

  async "POST /replay-failed"(inbox, query) {
    const replayed = await inbox.replayAll({ ...filterIn(query), state: "failed" });
    return { location: address("./", { ...viewIn(query), before: undefined, replayed: String(replayed) }) };
  },
};

/** It never rejects. */
export async function route(inbox: Inbox, method = "", path: string, search: URLSearchParams): Promise<Result> {
  // A form sends its empty fields too.
  const query = Object.fromEntries([...search].filter(([, value]) => value.trim() !== ""));
  try {
    const found = ROUTES[`${method} ${path}`];
    return found ? await found(inbox, query) : messagePage(404, "There is no such page", "Check the address.");
  } catch (error) {
    const text = withoutPasswords(messageOf(error));
    if (error instanceof Misuse) return messagePage(400, "The filter cannot be read", text);
    return messagePage(503, "The inbox could not be used", text);
  }
}
