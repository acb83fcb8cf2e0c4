export { defineSender } from "./define/create-sender.js";
export { type DrainOptions, drain } from "./endpoint/drain.js";
export type { DeliveryOf, Handlers, WithTransaction } from "./endpoint/handler-types.js";
export type { AnyInbox, HandlersFor, OptionsFor, Rejection, WebhookOptions, WhereGiven } from "./endpoint/options.js";
export type { EntryState, Outcome, OutcomeEntry } from "./endpoint/outcome.js";
export type { Logger, LogRecord } from "./endpoint/reporter.js";
export type { Telemetry } from "./endpoint/telemetry.js";
export { type ExplainOptions, type Explanation, explain } from "./explain/explain.js";
export type { Cause } from "./explain/hypothesis.js";
export type { Problem } from "./problem/problem.js";
export type { Reason } from "./problem/reasons.js";
export { perTenant, type TenantSettings } from "./receive/per-tenant.js";
export type { HeadersInput } from "./request/headers.js";
export { type Reply, reply } from "./request/reply.js";
export type { SenderDefinition } from "./sender/definition.js";
export type { Signed } from "./sender/scheme.js";
export type { AnySender, Sender, UnknownType } from "./sender/sender.js";
export { type SignedRequest, type SignOptions, sign } from "./sign/sign.js";
export { type MemoryStoreOptions, memoryStore } from "./store/memory-store.js";
export type { Claim, LateStore, Store } from "./store/store.js";
export type { Delivery } from "./verify/delivery.js";
export type {
  AnySchema,
  EventOf,
  EventsOf,
  KeyFunction,
  KeyMaterial,
  KeyRequest,
  Keys,
  LateKeys,
  VerifierOptions,
} from "./verify/options.js";
export { createVerifier, type Refused, type Verifier, type WebhookRequest } from "./verify/verifier.js";
