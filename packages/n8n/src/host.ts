// Everything that the node needs of n8n and that n8n does not promise to community nodes.
import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { setupError } from "@hookvet/core/internal";
import type { IoRedisClient } from "@hookvet/redis";
import type { INode, INodeProperties, IWebhookFunctions } from "n8n-workflow";

const TESTED_VERSION = "2.41.1";

export interface QueueRedis extends IoRedisClient {
  hset(key: string, field: string, value: string): Promise<unknown>;
  hdel(key: string, field: string): Promise<unknown>;
  hvals(key: string): Promise<string[]>;
  expire(key: string, seconds: number): Promise<unknown>;
}

/** The n8n process that has loaded the node. */
export interface Host {
  readonly dataFolder: string;
  /** The path under which the editor is served, with a slash at each end. */
  readonly basePath: string;
  /** Set in queue mode. The client has the queue's settings, such as its cluster and TLS. */
  readonly queue: { readonly prefix: string; redis(): QueueRedis } | undefined;
  /** Loads one of n8n's own dependencies. */
  load(name: string): unknown;
}

type Load = NodeJS.Require;

/** n8n puts its own packages on the search path. Another community package may have brought other copies of them. */
const n8nLoader = (): Load => createRequire(createRequire(import.meta.url).resolve("n8n/package.json"));

function need<T>(what: string, type: "string" | "boolean" | "function", get: () => T): T {
  try {
    const value = get();
    if (typeof value === type) return value;
  } catch {
    // A missing module and a renamed field are the same problem.
  }
  throw setupError(
    `this version of n8n lacks ${what}, which the node needs. Update the node, or use n8n ${TESTED_VERSION}, on which it is tested.`,
  );
}

/** Looks up each private API, and throws a set-up error that names the first that is missing. */
export function inspectHost(loader = n8nLoader): Host {
  const load = need("a package that community nodes can find", "function", loader);
  const service = (module: string, name: string) => load("@n8n/di").Container.get(load(module)[name]);
  const config = () => service("@n8n/config", "GlobalConfig");

  function queue(): Host["queue"] {
    const clients = () => service("./dist/services/redis-client.service", "RedisClientService");
    need("RedisClientService.createClient", "function", () => clients().createClient);
    let client: QueueRedis | undefined;
    return {
      prefix: `${need("GlobalConfig.redis.prefix", "string", () => config().redis.prefix)}:hookvet:`,
      redis: () => (client ??= clients().createClient({ type: "client(n8n)" }) as QueueRedis),
    };
  }

  const mode = need("GlobalConfig.executions.mode", "string", () => config().executions.mode);
  return {
    dataFolder: need("InstanceSettings.n8nFolder", "string", () => service("n8n-core", "InstanceSettings").n8nFolder),
    basePath: need("GlobalConfig.path", "string", () => config().path),
    queue: mode === "queue" ? queue() : undefined,
    load,
  };
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** The HTTP server of a process that takes webhooks. */
export interface WebhookServer {
  isReady(): boolean;
  /** Adds a middleware for the production webhook URLs, behind those that n8n has added so far. */
  useOnWebhooks(middleware: Middleware): void;
}

const SERVER_BY_COMMAND: Record<string, [module: string, name: string] | undefined> = {
  start: ["./dist/server", "Server"],
  webhook: ["./dist/webhooks/webhook-server", "WebhookServer"],
};

/** Gives nothing in a worker, or for a command such as an import. It throws as `inspectHost` does. */
export function inspectServer(loader = n8nLoader, command = process.argv[2] ?? "start"): WebhookServer | undefined {
  const [module, name] = SERVER_BY_COMMAND[command] ?? [];
  if (!module || !name) return undefined;
  const load = loader();
  const server = () => load("@n8n/di").Container.get(load(module)[name]);
  need(`${name}.fullyReady`, "boolean", () => server().fullyReady);
  need(`${name}.app`, "function", () => server().app.use);
  const path = need(`${name}.endpointWebhook`, "string", () => server().endpointWebhook);
  const running = server();
  return { isReady: () => running.fullyReady, useOnWebhooks: (middleware) => running.app.use(`/${path}`, middleware) };
}

/** The nodes of a workflow's published version, if it has one. It throws as `inspectHost` does. */
export async function publishedNodes(id: string, loader = n8nLoader): Promise<INode[] | undefined> {
  const workflows = () => loader()("@n8n/di").Container.get(loader()("@n8n/db").WorkflowRepository);
  need("WorkflowRepository.findOne", "function", () => workflows().findOne);
  const workflow = await workflows().findOne({ where: { id }, relations: { activeVersion: true } });
  return workflow?.activeVersion?.nodes;
}

let inspected: Host | undefined;

/** Throws if this n8n lacks something. */
export function host(): Host {
  inspected ??= inspectHost();
  return inspected;
}

/** Runs as n8n loads the node, which is before any node has n8n's logger. */
export function checkHostAtStartUp(): Host | undefined {
  try {
    return host();
  } catch (error) {
    process.emitWarning((error as Error).message);
    return undefined;
  }
}

/** For a node of version 1 with this parameter, n8n leaves the body alone. Otherwise it parses it before any check. */
export const RAW_BODY: INodeProperties = {
  displayName: "Raw Body",
  name: "options",
  type: "hidden",
  default: { binaryData: true },
};

/** n8n does not tell the form's notice which node it is for, but the editor works this out before it asks. */
export const NODE_ADDRESS: INodeProperties = {
  displayName: "Node Address",
  name: "nodeAddress",
  type: "hidden",
  default: "={{ $workflow.id }} {{ $nodeId }}",
};

/** The URL that n8n shows for this request. The public method gives the production URL even for a test. */
export function webhookUrl(context: IWebhookFunctions & { getWebhookResourceUrl?(name: string): string }) {
  return context.getWebhookResourceUrl?.("default") ?? context.getNodeWebhookUrl("default");
}

/** n8n serves only a package's images, so the manual is one. The `#` takes the query that the editor appends. */
export const manualUrl = (basePath = "/"): string => `${basePath}icons/n8n-nodes-hookvet/dist/icons/manual.svg#`;
