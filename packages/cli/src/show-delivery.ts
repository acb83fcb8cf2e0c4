import type { AnySender, Delivery, Signed } from "@hookvet/core";
import type { Envelope } from "@hookvet/core/internal";
import { quote } from "@hookvet/core/internal";

/** A delivery as `listen` and `verify` print it. Scripts read this, so an absent value is null and never left out. */
export interface DeliveryRecord {
  sender: string;
  type: string | null;
  id: string | null;
  timestamp: string | null;
  tenant: string | null;
  signed: Signed;
  event: unknown;
}

export function deliveryRecord(sender: AnySender, delivery: Delivery): DeliveryRecord {
  const { type = null, id = null, tenant = null, timestamp, signed, event = null } = delivery;
  return { sender: sender.name, type, id, timestamp: timestamp?.toISOString() ?? null, tenant, signed, event };
}

/** One line that names a delivery. */
export function describeDelivery({ sender, type, id, signed }: DeliveryRecord | Envelope): string {
  const parts = [sender, type && quote(type), id && `id ${quote(id)}`, !signed.body && "(the body is not signed)"];
  return parts.filter(Boolean).join(" ");
}
