import { definePreset } from "@hookvet/core/internal";
import type { Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { DAY } from "../../shared/time.js";

/** An event from Customer.io. */
export interface CustomerIoEvent extends Fields {
  event_id: string;
  object_type: string;
  metric: string;
  timestamp: number;
  data: Fields;
}

/** Customer.io's reporting webhooks. */
export const customerIo: Sender<CustomerIoEvent> = definePreset({
  name: "customer-io",
  title: "Customer.io",
  keyHint: "on the reporting webhook's page under Integrations, as the signing key",
  signature: { header: "x-cio-signature" },
  timestamp: { header: "x-cio-timestamp" },
  content: "v0:{timestamp}:{body}",
  id: { field: "event_id" },
  type: { join: ["object_type", "metric"] },
  timeout: 4,
  retryPeriod: 7 * DAY,
  retriesKeepTimestamp: true,
});
