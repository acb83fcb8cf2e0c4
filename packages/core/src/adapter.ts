// What the author of an adapter needs. An adapter hands core a request as an `Exchange`, and writes the outcome's reply.

export type { Adapter } from "./endpoint/options.js";
export type { RequestOutcome } from "./endpoint/outcome.js";
export { Refusal } from "./problem/problem.js";
export { createLenientReceiver, createReceiver, type Receiver } from "./receive/receiver.js";
export type { AnswerWatch, Exchange } from "./request/exchange.js";
export { type HeaderList, type HeaderReader, headerReader } from "./request/headers.js";
export { hostReply } from "./request/reply.js";
export { tooLarge, type Upload } from "./request/upload.js";
export { toResponse, WebExchange } from "./web/web-exchange.js";
