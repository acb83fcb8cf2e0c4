import { ServerResponse } from "node:http";
import { setupError } from "@hookvet/core/internal";
import type { LambdaResult } from "./result.js";

const MESSAGE =
  "hookvet/lambda takes AWS Lambda's event, but got another host's request. Import webhook from the adapter for your host, such as hookvet/express.";

/** Other hosts' requests have headers too, but only they have a `url`. */
export function isFromAnotherHost(event: unknown): boolean {
  const { url, httpMethod, requestContext } = (event ?? {}) as Record<string, unknown>;
  return typeof url === "string" && !httpMethod && !requestContext;
}

/** Throws, which most hosts turn into a 500. Express 4 and node:http would crash, so they are sent the 500 directly. */
export function refuseHost(response: unknown): LambdaResult {
  const error = setupError(MESSAGE);
  if (!(response instanceof ServerResponse)) throw error;
  console.error(error.message);
  if (!response.headersSent) response.writeHead(500).end();
  return { statusCode: 500, body: "", isBase64Encoded: false };
}
