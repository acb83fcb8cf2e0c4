import type { ServerResponse } from "node:http";

/** Headers that describe a body, and so must not stay when another takes its place. */
const BODY_HEADER = /^(content-(?!security)|etag$|last-modified$|transfer-encoding$|location$)/;

/** The methods that put bytes on the wire. */
type SendMethod = "writeHead" | "write" | "end" | "flushHeaders";
/** These throw once an answer has begun, which from a callback would end the process. */
type HeaderSetter = "setHeader" | "appendHeader" | "removeHeader";
type Method = (...args: unknown[]) => unknown;

/** The methods with which a reply is written. They are called on the response. */
export type Writer = Record<"write" | "end", (body?: string) => unknown>;

/**
 * Stands between a handler and its response. The first answer is kept back until the run is settled, and then sent or
 * replaced. Any later one is dropped. It wraps the methods, since Node emits no `finish` once the sender has hung up.
 */
export class HeldResponse {
  readonly #res: ServerResponse;
  readonly #own: Record<SendMethod, Method>;
  readonly #onEnd: (status: number) => void;
  #calls: [name: SendMethod, args: unknown[]][] = [];
  #state: "holding" | "open" | "closed" = "holding";
  #status: number | undefined;
  #isWhole = false;

  /** `onEnd` is told of each answer that ends, also of one that is dropped. */
  constructor(res: ServerResponse, onEnd: (status: number) => void) {
    this.#res = res;
    this.#onEnd = onEnd;
    const methods = res as unknown as Record<SendMethod | HeaderSetter, Method>;
    const { writeHead, write, end, flushHeaders } = methods;
    this.#own = { writeHead, write, end, flushHeaders };
    const held =
      (name: SendMethod): Method =>
      (...args) =>
        this.#intercept(name, args);
    const guarded =
      (own: Method): Method =>
      (...args) =>
        this.#state !== "open" && res.headersSent ? res : own.apply(res, args);
    methods.writeHead = held("writeHead");
    methods.write = held("write");
    methods.end = held("end");
    methods.flushHeaders = held("flushHeaders");
    methods.setHeader = guarded(methods.setHeader);
    methods.appendHeader = guarded(methods.appendHeader);
    methods.removeHeader = guarded(methods.removeHeader);
  }

  /** The status of the first answer, once it has begun. */
  get status(): number | undefined {
    return this.#status;
  }

  /** Sends the answer that was held. If it is unfinished, the handler may write the rest. */
  release(): void {
    const res = this.#res;
    const calls = this.#calls;
    this.open();
    if (this.#status === undefined) return;
    res.statusCode = this.#status;
    // Through the outermost wrapper, so that middleware that waits for the headers sees them.
    if (calls[0]?.[0] !== "writeHead") res.writeHead(this.#status);
    for (const [name, args] of calls) this.#own[name].apply(res, args);
    if (this.#isWhole) this.#state = "closed";
  }

  /** Drops what was held, and lets `write` send another reply. Nothing that the handler writes later gets through. */
  replace(write: (writer: Writer) => void): void {
    this.open();
    write(this.#own);
    this.#state = "closed";
  }

  /** Stops holding, for a host that writes the reply itself. */
  open(): void {
    this.#state = "open";
    this.#calls = [];
    if (this.#status !== undefined) Reflect.deleteProperty(this.#res, "headersSent");
  }

  /** Takes off the headers that a dropped answer has set for its body. */
  forgetBody(): void {
    this.open();
    for (const name of this.#res.getHeaderNames()) if (BODY_HEADER.test(name)) this.#res.removeHeader(name);
  }

  #intercept(name: SendMethod, args: unknown[]): unknown {
    const res = this.#res;
    if (this.#state === "open") {
      const result = this.#own[name].apply(res, args);
      // What is written after the end can only be a late answer.
      if (name === "end") this.#state = "closed";
      return result;
    }
    if (name === "writeHead") res.statusCode = Number(args[0]);

    const isKept = this.#state === "holding" && !this.#isWhole;
    const callback = typeof args.at(-1) === "function" ? (args.at(-1) as () => void) : undefined;
    // A handler that waits for each write would never get to its end.
    const isCalledNow = callback && (name === "write" || !isKept);
    if (isCalledNow) process.nextTick(callback);
    if (isKept) this.#keep(name, isCalledNow ? args.slice(0, -1) : args);

    if (name === "end") this.#onEnd(isKept ? (this.#status as number) : res.statusCode);
    return name === "write" ? true : res;
  }

  #keep(name: SendMethod, args: unknown[]): void {
    if (this.#status === undefined) {
      this.#status = this.#res.statusCode;
      Object.defineProperty(this.#res, "headersSent", { value: true, configurable: true });
    } else if (name === "writeHead") return;
    this.#calls.push([name, args]);
    this.#isWhole = name === "end";
  }
}
