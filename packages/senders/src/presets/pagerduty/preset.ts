import { definePreset } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { RETRY_MENDABLE } from "../../shared/statuses.js";
import { DAY } from "../../shared/time.js";

/** The envelope of a PagerDuty event. */
export interface PagerDutyEvent extends Fields {
  event: Fields & { id: string; event_type: string; resource_type: string; occurred_at: string; data: Fields };
}

/** PagerDuty's v3 webhooks. */
export const pagerduty: Sender<PagerDutyEvent> & Always<"id"> = definePreset({
  name: "pagerduty",
  title: "PagerDuty",
  keyHint: "in the reply that created the webhook subscription",
  signature: { header: "x-pagerduty-signature", prefix: "v1=" },
  id: { field: "event.id" },
  type: { field: "event.event_type" },
  timeout: 5,
  disablesEndpoint: true,
  retryPeriod: 2 * DAY,
  statuses: RETRY_MENDABLE,
});
