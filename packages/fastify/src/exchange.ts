import { Buffer } from "node:buffer";
import type { Reply } from "@hookvet/core";
import { type AnswerWatch, hostReply } from "@hookvet/core/adapter";
import { type BodyStream, NodeExchange } from "@hookvet/node";
import type { FastifyReply, FastifyRequest } from "fastify";

const PARSER_FIX = "Leave this route out of the hook or plug-in that reads request.raw, such as fastify-raw-body.";

function statusOf(payload: unknown, reply: FastifyReply): number {
  if (payload instanceof Error) return 500;
  return payload instanceof Response ? payload.status : reply.statusCode;
}

/** Holds back `reply.send`. Holding `res.end` is not enough, because Fastify's hooks may call that much later. */
export class FastifyExchange extends NodeExchange {
  readonly #request: FastifyRequest & { rawBody?: unknown };
  readonly #reply: FastifyReply;
  readonly #payload: BodyStream;
  readonly #send: FastifyReply["send"];
  /** The first call of `reply.send`, with the status that it had then. */
  #first: { payload: unknown; code: number } | undefined;

  constructor(request: FastifyRequest, reply: FastifyReply, payload: BodyStream) {
    super(request.raw, reply.raw, [request, reply], PARSER_FIX);
    this.#request = request;
    this.#reply = reply;
    this.#payload = payload;
    this.#send = reply.send;
  }

  protected override bodyStream(): BodyStream {
    // Where fastify-raw-body keeps what it has read.
    const { rawBody } = this.#request;
    if (rawBody) this.#payload.rawBody ??= rawBody;
    return this.#payload;
  }

  override watchAnswer(onAnswer: (answer: Reply) => void): AnswerWatch {
    const reply = this.#reply;
    let isAnswered = false;
    const report = (answer: Reply) => {
      isAnswered = true;
      onAnswer(answer);
    };
    const watch = super.watchAnswer(report);
    const send = (payload?: unknown) => {
      if (!isAnswered) this.#first = { payload, code: reply.statusCode };
      report(hostReply(statusOf(payload, reply), reply));
      return reply;
    };
    // To return or await `reply` is to say that an answer will come. Fastify's own `then` would wait for that to be
    // sent, which waits for the handler to end. So the handler goes on, and core waits for the answer instead.
    const then = (resume: () => void) => {
      watch.responseParameter = 0;
      resume();
    };
    Object.assign(reply, { send, then });
    return watch;
  }

  override send(answer: Reply): void {
    const reply = this.#reply;
    const first = answer.native ? this.#first : undefined;
    const usedRaw = reply.sent || reply.raw.headersSent;
    if (this.needsRawReply(answer) || (!first && usedRaw)) {
      reply.hijack();
      super.send(answer);
      return;
    }
    this.held?.open();
    if (first) reply.code(first.code);
    else {
      if (this.#first) reply.removeHeader("content-type").removeHeader("content-length");
      reply.code(answer.status).headers(answer.headers);
    }
    // Core's body goes as bytes, so that Fastify leaves the content type as it is.
    this.#sendOnce(first ? first.payload : answer.body ? Buffer.from(answer.body) : undefined);
  }

  #sendOnce(payload: unknown): void {
    const reply = this.#reply;
    const { send: watching, statusCode: chosen } = reply;
    const send = (next?: unknown) => {
      // A late handler may answer while an onSend hook is running. It must not turn a failure into a success.
      const isFalseSuccess = chosen >= 300 && reply.statusCode < 300;
      if (isFalseSuccess) reply.code(chosen);
      // Fastify's error handler and hooks may call `send` again. After the reply has gone, a call is a late handler's.
      return (reply.sent || isFalseSuccess ? watching : this.#send).call(reply, next);
    };
    if (this.held) reply.send = send;
    this.#send.call(reply, payload);
  }
}
