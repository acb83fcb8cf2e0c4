import type { Facts } from "./facts.js";

/** An authentic, fresh delivery. It is plain data, so it can be spread and taken apart. */
export interface Delivery<Event = unknown, Type extends string | undefined = string | undefined>
  extends Omit<Facts, "type" | "signedAt" | "receivedAt"> {
  readonly event: Event;
  /** For a batch, the type that all its items share, if they do. */
  readonly type: Type;
  /** The signed time of this attempt, if the sender signs one. */
  readonly timestamp: Date | undefined;
  /** When the request arrived. From an inbox, this may be long before the handler runs. */
  readonly receivedAt: Date;
  /** The bytes as received (inflated if the sender compresses, and decrypted if it encrypts). */
  readonly rawBody: Uint8Array;
  /** The request's headers by lower-case name, without credentials. Most senders sign few of them, or none. */
  readonly headers: Readonly<Record<string, string>>;
  /** Aborts when the handler runs past `maxRunTime`, loses its claim, or is still running when `drain` gives up. */
  readonly signal: AbortSignal;
  /** Set when the handler runs from an inbox. `attempt` counts from 1, and starts again with each replay. */
  readonly entry?: { readonly id: string; readonly attempt: number; readonly isReplay: boolean };
}

/** What a delivery is made of, besides its event. `request.headers` is read only if the delivery's are. */
export interface DeliverySource extends Facts {
  readonly body: Uint8Array;
  readonly request: Pick<Delivery, "headers">;
}

/**
 * `headers` and `signal` are getters, because making either costs as much as a signature check. They are own
 * properties, so that they survive a spread. All deliveries share them: closures would keep events in memory longer.
 */
class PlainDelivery implements Delivery {
  static readonly #HEADERS = {
    enumerable: true,
    get(this: PlainDelivery) {
      return this.#request.headers;
    },
  };
  static readonly #SIGNAL = {
    enumerable: true,
    get(this: PlainDelivery) {
      return this.#controller.signal;
    },
  };

  declare readonly event: unknown;
  declare readonly type: Facts["type"];
  declare readonly id: Facts["id"];
  declare readonly timestamp: Date | undefined;
  declare readonly receivedAt: Date;
  declare readonly rawBody: Uint8Array;
  declare readonly tenant: Facts["tenant"];
  declare readonly key: Facts["key"];
  declare readonly retry: Facts["retry"];
  declare readonly signed: Facts["signed"];
  declare readonly headers: Delivery["headers"];
  declare readonly signal: AbortSignal;
  readonly #request: Pick<Delivery, "headers">;
  readonly #controller: Pick<Delivery, "signal">;

  constructor(source: DeliverySource, event: unknown, controller: Pick<Delivery, "signal">) {
    this.#request = source.request;
    this.#controller = controller;
    this.event = event;
    this.type = source.type;
    this.id = source.id;
    this.timestamp = source.signedAt === undefined ? undefined : new Date(source.signedAt);
    this.receivedAt = new Date(source.receivedAt);
    this.rawBody = source.body;
    this.tenant = source.tenant;
    this.key = source.key;
    this.retry = source.retry;
    this.signed = source.signed;
    Object.defineProperty(this, "headers", PlainDelivery.#HEADERS);
    Object.defineProperty(this, "signal", PlainDelivery.#SIGNAL);
  }
}

export function createDelivery(
  source: DeliverySource,
  event: unknown,
  controller: Pick<Delivery, "signal"> = new AbortController(),
): Delivery {
  return new PlainDelivery(source, event, controller);
}
