import type { IncomingMessage, ServerResponse } from "node:http";
import { type Reply, reply } from "@hookvet/core";
import {
  type AnswerWatch,
  type Exchange,
  type HeaderList,
  type HeaderReader,
  hostReply,
  type Upload,
} from "@hookvet/core/adapter";
import { wrongHost } from "@hookvet/core/internal";
import { HeldResponse, type Writer } from "./held-response.js";
import { type BodyStream, readRequest } from "./read-request.js";
import { isStillUploading, isStreamClosed, writeReply } from "./write-reply.js";

type Request = IncomingMessage & { originalUrl?: string; timedout?: boolean };

/** A handler takes the delivery, the request and then the response. */
const RESPONSE_PARAMETER = 3;

function readerOf({ headers }: IncomingMessage): HeaderReader {
  return (name) => {
    const value = headers[name];
    return (Array.isArray(value) ? value.join() : value) || undefined;
  };
}

/** The exchange for any host that has an `IncomingMessage`. */
export class NodeExchange implements Exchange {
  readonly header: HeaderReader;
  readonly host: unknown[];

  readonly #req: Request;
  readonly #res: ServerResponse;
  readonly #parserFix: string;
  readonly #firstStatus: number;
  #onRouteEnd: (() => void) | undefined;
  /** An answer that something else, such as a time-out, sent before the handler started. */
  #earlier: Reply | undefined;
  #isSent = false;
  protected watch: AnswerWatch | undefined;
  protected held: HeldResponse | undefined;

  /** `parserFix` says how to keep a body parser away from the bytes on this host. */
  constructor(req: Request, res: ServerResponse, host: unknown[], parserFix: string) {
    if (typeof res?.writeHead !== "function") throw wrongHost("Node's req and res");
    this.#firstStatus = res.statusCode;
    this.header = readerOf(req);
    this.host = host;
    this.#req = req;
    this.#res = res;
    this.#parserFix = parserFix;
  }

  get method(): string {
    return this.#req.method ?? "POST";
  }

  get url(): string {
    const { headers, socket, originalUrl, url } = this.#req;
    const scheme = (socket as { encrypted?: boolean } | undefined)?.encrypted ? "https" : "http";
    return `${scheme}://${headers.host ?? headers[":authority"]}${originalUrl ?? url}`;
  }

  allHeaders(): HeaderList {
    return Object.entries(this.#req.headers);
  }

  read(limit: number, upload?: Upload): ReturnType<Exchange["read"]> {
    return readRequest(this.bodyStream(), limit, this.#parserFix, upload);
  }

  /** The stream that has the body. A host may have put another in the request's place. */
  protected bodyStream(): BodyStream {
    return this.#req;
  }

  /** Whether this reply must go straight to Node's response, because the sender has gone or is still uploading. */
  protected needsRawReply({ status }: Reply): boolean {
    return isStreamClosed(this.#req) || isStillUploading(this.#req, status);
  }

  watchAnswer(onAnswer: (answer: Reply) => void, parameters?: number): AnswerWatch {
    const res = this.#res;
    const earlier = res.headersSent ? hostReply(res.statusCode, res) : undefined;
    this.#earlier = earlier;
    const [request, response] = this.host;
    // Holding a response takes a fifth of a request's time on Express. A handler that declares only the delivery can
    // reach it only through rest parameters, so it is given a stand-in, and the holding begins if that is ever used.
    const get = (target: object, name: PropertyKey) => {
      if (!this.held) this.hold(onAnswer);
      return Reflect.get(target, name);
    };
    const host = parameters === 1 && response ? [request, new Proxy(response, { get })] : undefined;
    if (!host) this.hold(onAnswer);

    const answerIn = () => {
      const status = this.held?.status;
      if (earlier || status !== undefined) return earlier ?? hostReply(status as number, res);
      // A handler that set a failing status and sent nothing does not mean to acknowledge the delivery.
      const { statusCode } = res;
      return statusCode >= 300 && statusCode !== this.#firstStatus ? reply(statusCode) : undefined;
    };
    this.watch = { responseParameter: RESPONSE_PARAMETER, host, answerIn };
    return this.watch;
  }

  /** Keeps the handler's answers from leaving, and reports each one. */
  protected hold(onAnswer: (answer: Reply) => void): void {
    const [res, earlier] = [this.#res, this.#earlier];
    let answers = earlier ? 1 : 0;
    this.held = new HeldResponse(res, (status) => {
      onAnswer(earlier ?? hostReply(status, res));
      // connect-timeout sets this before it answers in the route's place. The route's own answer is still to come.
      if (++answers > 1 || !this.#req.timedout) this.#onRouteEnd?.();
    });
    if (this.#isSent) this.held.replace(() => {});
  }

  /** For a handler that leaves the work to a route or a flow, and so ends when that has answered. */
  untilAnswered(): Promise<void> {
    return new Promise((resolve) => {
      this.#onRouteEnd = resolve;
    });
  }

  /** Sends core's reply, or the handler's own answer that was held back. */
  send(answer: Reply): void {
    const [req, res, held] = [this.#req, this.#res, this.held];
    this.#isSent = true;
    try {
      if (isStreamClosed(req) || (held ? this.#earlier : res.headersSent)) held?.replace(() => {});
      else if (!held) writeReply(req, res, res as Writer, answer);
      else if (answer.native) held.release();
      else {
        if (held.status !== undefined || answer.status >= 300) held.forgetBody();
        held.replace((writer) => writeReply(req, res, writer, answer));
      }
    } catch (error) {
      // The handler's answer was one that Node cannot send. A cut connection at least makes the sender retry.
      res.destroy(error as Error);
    }
  }
}
