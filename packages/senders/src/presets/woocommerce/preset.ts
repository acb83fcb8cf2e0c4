import { definePreset, handshakes } from "@hookvet/core/internal";
import { decodeText, reply, type Sender, textAt } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";

/** The resource that the topic is about. */
export interface WooCommerceEvent extends Fields {
  id?: number;
}

const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#039;": "'" };

/** WooCommerce decodes HTML entities in the stored secret before it signs. */
function withoutEntities(text: string): string {
  return text.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity);
}

// biome-ignore format: several to a line
const EVENT_TYPES = [
  "coupon.created", "coupon.deleted", "coupon.updated", "customer.created", "customer.deleted", "customer.updated",
  "order.created", "order.deleted", "order.updated", "product.created", "product.deleted", "product.updated",
];

/** WooCommerce's webhooks. The type is the topic, which is not signed. */
export const woocommerce: Sender<WooCommerceEvent> = definePreset({
  name: "woocommerce",
  title: "WooCommerce",
  keyHint: "in WooCommerce > Settings > Advanced > Webhooks, as the webhook's Secret",
  // Some of the secrets that WooCommerce generates start or end with a space, and it signs with them as they are.
  key: { keepsSpaces: true, derive: (text) => [...new Set([withoutEntities(text), text])] },
  signature: { header: "x-wc-webhook-signature", encoding: "base64" },
  // No id: two events in one second share a delivery id.
  type: { header: "x-wc-webhook-topic" },
  // Where the webhook's owner may not read the resource, every event has the same error for its body, with no `id`.
  fingerprint: ({ header, body, payload }) =>
    header("x-wc-webhook-topic")?.endsWith(".created") && textAt(payload, "id") ? body : undefined,
  repeats: "A repeat runs again unless it says that something was created, because two updates can have the same body.",
  unsignedHandshake: ({ method, body }) =>
    method === "POST" && /^webhook_id=\d+$/.test(decodeText(body)) ? reply(200) : undefined,
  eventTypes: EVENT_TYPES,
  timeout: 60,
  retries: false,
  disablesEndpoint: true,
  plugs: [handshakes],
});
