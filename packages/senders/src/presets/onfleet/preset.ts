import { definePreset, handshakes } from "@hookvet/core/internal";
import { reply, type Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { bodyIf, has } from "../../shared/fingerprints.js";
import { DAY } from "../../shared/time.js";
import { parameterOf } from "../../shared/url.js";

/** The envelope of an Onfleet event. */
export interface OnfleetEvent extends Fields {
  triggerId: number;
  triggerName: string;
  time: number;
  taskId?: string | null;
  data: Fields;
}

/** Onfleet's webhooks. */
export const onfleet: Sender<OnfleetEvent, "triggerName"> = definePreset({
  name: "onfleet",
  title: "Onfleet",
  keyHint: "in the dashboard under API & Webhooks, as the webhook secret",
  algorithm: "hmac-sha512",
  key: { encoding: "hex" },
  signature: { header: "x-onfleet-signature" },
  type: { field: "triggerName" },
  fingerprint: bodyIf(has("time")),
  retryPeriod: DAY,
  disablesEndpoint: true,
  unsignedHandshake({ method, url }) {
    const check = parameterOf(url, "check");
    return method === "GET" && check ? reply(200, check) : undefined;
  },
  plugs: [handshakes],
});
