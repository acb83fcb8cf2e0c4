import { createHash } from "node:crypto";
import type { AnySender, Delivery, LogRecord, VerifierOptions } from "@hookvet/core";
import { createLenientReceiver, createReceiver, type Receiver } from "@hookvet/core/adapter";
import { frontEndTraits, namesOf, skippedName } from "@hookvet/front-end";
import { type Configuration, type Context, readConfiguration } from "./configuration.js";
import { EventFilter } from "./event-filter.js";
import type { N8nExchange } from "./exchange.js";
import { itemOf } from "./item.js";
import { loggerFor } from "./log.js";
import { MAX_RUN_TIME } from "./nodes/HookvetTrigger/advanced.js";
import { verifierOptions } from "./set-up.js";
import { memoryOf } from "./stores.js";
import { LABELS, sentenceFor } from "./wording.js";

/** One node's receiver, for either its test URL or its production URL. */
export interface Endpoint {
  readonly receive: Receiver;
  /** What is wrong with the set-up. While it is set, every request is refused, and `options` is not set. */
  readonly mistake?: string;
  readonly options?: VerifierOptions;
  /** The key that a handshake has just delivered. */
  deliveredKey?: string;
}

// n8n keeps no object per node, so what must outlive a request lives here.
const endpoints = new Map<string, { source: string; endpoint: Endpoint }>();

export const isTest = (context: Context): boolean => context.getMode?.() === "manual";

export function identify(context: Context): string[] {
  const node = context.getNode();
  return [String(context.getWorkflow().id), node.id ?? node.name];
}

const cacheKey = (context: Context) => JSON.stringify([identify(context), isTest(context)]);

// Users' stores hold this name. It has the installation's id, since staging and production may share ids and a server.
function nameInStore(context: Context, sender: AnySender, { types }: EventFilter): string {
  // A batch that the filter drops is marked done, and must not stay done once the filter lets it through.
  const filter = sender.definition.batch === undefined ? [] : types.toSorted();
  const source = JSON.stringify([context.getInstanceId(), identify(context), filter]);
  return `n8n-${createHash("sha256").update(source).digest("hex").slice(0, 24)}`;
}

/** What core runs for an event, and the hook that it calls for one that no handler takes. */
function routesFor(sender: AnySender, filter: EventFilter) {
  const { definition } = sender;
  const handle = (delivery: Delivery, exchange: N8nExchange) =>
    exchange.startWorkflow(itemOf(definition, delivery, exchange.request));
  async function handleBatch(delivery: Delivery, exchange: N8nExchange) {
    const types = filter.typesIn(delivery, exchange.header);
    if (filter.wantsAny(types)) return handle(delivery, exchange);
    const names = [...new Set(types)].filter((type) => type !== undefined);
    exchange.filtered = { types: names, suggestions: filter.suggestions(names) };
  }
  const byType = Object.fromEntries(filter.types.map((type) => [type, handle]));
  const filtering = definition.batch === undefined ? byType : handleBatch;
  return {
    handlers: filter.types.length === 0 ? handle : filtering,
    // With this hook, core also leaves it to the node to log each dropped type.
    onUnhandled(delivery: Delivery, exchange: N8nExchange) {
      const names = namesOf(sender, delivery);
      exchange.filtered = {
        types: [skippedName(filter.types, delivery.type ?? "", names)],
        suggestions: filter.suggestions(names),
      };
    },
  };
}

function createEndpoint(context: Context, configuration: Configuration): Endpoint {
  const options = verifierOptions(configuration, (key) => {
    endpoint.deliveredKey = key;
  });
  const { sender, url = (exchange: N8nExchange) => exchange.publicUrl() } = options;
  const filter = new EventFilter(sender, configuration);
  const name = nameInStore(context, sender, filter);
  const write = loggerFor(context);
  // Core's own line has the name in the store, which means nothing to a reader.
  const log = (_line: string, cause: unknown, { topic, text }: LogRecord) =>
    write(`hookvet ${sender.name}: ${topic}: ${text}`, cause);
  // People send one event to the test URL again and again, and that must not use up its id for production.
  const store = isTest(context) ? false : memoryOf(configuration).store;
  const maxRunTime = configuration.advanced.maxRunTime ?? MAX_RUN_TIME;
  const { handlers, onUnhandled } = routesFor(sender, filter);

  const receive = createReceiver(
    { ...options, store, name, url, log, maxRunTime, onUnhandled },
    handlers,
    frontEndTraits(LABELS),
  );
  const endpoint: Endpoint = { receive, options };
  return endpoint;
}

/** With no sender, core refuses everything with a status that senders retry. */
const refusing = (error: unknown): Endpoint => ({
  receive: createLenientReceiver({ log() {} }, undefined),
  mistake: sentenceFor(error),
});

/** Gives the node's endpoint, made afresh if its parameters or credentials have changed. It never rejects. */
export async function endpointOf(context: Context): Promise<Endpoint> {
  try {
    const configuration = await readConfiguration(context);
    const source = JSON.stringify([configuration, context.getWorkflow().name, context.getNode().name]);
    const cached = endpoints.get(cacheKey(context));
    if (cached?.source === source) return cached.endpoint;
    const endpoint = createEndpoint(context, configuration);
    endpoints.set(cacheKey(context), { source, endpoint });
    return endpoint;
  } catch (error) {
    // n8n stores an execution for a trigger that throws, and a stranger must not be able to cause one.
    return refusing(error);
  }
}

/** Lets go of a deactivated node's receiver and its keys. The ids that it has handled stay in the store. */
export function forgetEndpoint(context: Context): void {
  endpoints.delete(cacheKey(context));
}
