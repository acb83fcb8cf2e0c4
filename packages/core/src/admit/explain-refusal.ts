import type { Admitting } from "../endpoint/endpoint.js";
import type { Refusal } from "../problem/problem.js";
import type { WebhookRequest } from "../verify/verifier.js";

const EXPLAINED = /_header$|^signature_|^timestamp_/;

/** What a receiver gives `explain`. The functions in its options need the host's arguments. */
export type ExplainedRequest = WebhookRequest & { host?: unknown[] };

/** Runs the `explain` option for a refusal. The log's rate limit also bounds the work that strangers can cause. */
export async function explainRefusal({ endpoint, exchange, body }: Admitting, { reason }: Refusal): Promise<void> {
  const { options, reporter } = endpoint;
  const write = options.explain && EXPLAINED.test(reason) && reporter.reserve(`${reason} explained`);
  if (!write) return;
  try {
    const { header, method, url, host } = exchange;
    const request: ExplainedRequest = { headers: { get: header }, body: body?.bytes ?? "", method, url, host };
    const explanation = await options.explain?.(options, request);
    // The refusal's own line already gives the skew.
    if (explanation?.cause !== "clock_skew") write(String(explanation?.message));
  } catch (error) {
    write("explain failed.", error);
  }
}
