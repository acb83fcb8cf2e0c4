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

  watchAnswer(onAnswer: (answer: Reply) => void): AnswerWatch {
    const res = this.#res;
    const earlier = res.headersSent ? hostReply(res.statusCode, res) : undefined;
    this.#earlier = earlier;
    let answers = earlier ? 1 : 0;
    const held = new HeldResponse(res, (status) => {
      onAnswer(earlier ?? hostReply(status, res));
      // connect-timeout sets this before it answers in the route's place. The route's own answer is still to come.
      if (++answers > 1 || !this.#req.timedout) this.#onRouteEnd?.();
    });
    this.held = held;
    return {
      responseParameter: RESPONSE_PARAMETER,
      answerIn: () => {
        if (earlier || held.status !== undefined) return earlier ?? hostReply(held.status as number, res);
        // A handler that set a failing status and sent nothing does not mean to acknowledge the delivery.
        const { statusCode } = res;
        return statusCode >= 300 && statusCode !== this.#firstStatus ? reply(statusCode) : undefined;
      },
    };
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
