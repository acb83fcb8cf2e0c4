import type { RequestOutcome } from "@hookvet/core/adapter";
import { type IDataObject, type IWebhookFunctions, type IWebhookResponseData, NodeOperationError } from "n8n-workflow";
import { diagnose, diagnoseHeaders } from "./diagnose.js";
import { endpointOf, identify, isTest } from "./endpoint.js";
import { N8nExchange } from "./exchange.js";
import { note } from "./journal.js";
import { loggerFor } from "./log.js";
import { throttle } from "./throttle.js";
import { type Verdict, verdictOn } from "./verdict.js";
import { html } from "./wording.js";

/** Core logs the problems that it finds. */
const LOGGED_HERE = ["mistake", "dropped"];
const mayLog = throttle(60_000);

function report(context: IWebhookFunctions, verdict: Verdict, outcome: RequestOutcome): void {
  const { topic, heading, detail } = verdict;
  if (LOGGED_HERE.includes(topic) && mayLog(`${identify(context)} ${detail}`)) {
    loggerFor(context)(`${heading}. ${detail}`);
  }
  void note(context, verdict, outcome);
}

/** Takes one request through core, and resolves once the reply is sent. */
async function serve(context: IWebhookFunctions, onItem: (item: IDataObject) => void): Promise<IWebhookResponseData> {
  const endpoint = await endpointOf(context);
  const exchange = new N8nExchange(context, onItem);
  const outcome = await endpoint.receive(exchange);
  const verdict = verdictOn(outcome, endpoint, exchange);

  if (isTest(context) && verdict.detail && !exchange.hasStarted) {
    const diagnosis = await diagnose(endpoint, exchange, outcome.problem?.reason).catch(() => undefined);
    const { heading, detail = "" } = { ...verdict, ...diagnosis };
    exchange.sendInsteadOfN8n(verdict.reply);
    // Only a trigger that throws can end the editor's wait and show why.
    throw new NodeOperationError(context.getNode(), heading, { description: html(detail) });
  }
  exchange.send(verdict.reply);
  if (!isTest(context)) {
    const diagnosis = await diagnoseHeaders(endpoint, exchange, outcome.problem?.reason).catch(() => undefined);
    report(context, { ...verdict, ...diagnosis }, outcome);
  }

  // A node cannot write to its credential, so the key goes where the user can copy it: never to the first output.
  const key = outcome.kind === "handshake" && endpoint.deliveredKey;
  if (key) endpoint.deliveredKey = undefined;
  return { noWebhookResponse: true, workflowData: key ? [[], [{ json: { key } }]] : undefined };
}

/** For a delivery to handle, it resolves early with the item that starts the workflow, while core holds the claim. */
export function receive(context: IWebhookFunctions): Promise<IWebhookResponseData> {
  return new Promise((resolve, reject) => {
    serve(context, (json) => resolve({ workflowData: [[{ json }]] })).then(resolve, reject);
  });
}
