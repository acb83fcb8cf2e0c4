import type { EndpointPlug } from "../endpoint/endpoint.js";

/**
 * The code for something that only some senders do. It changes the steps that are worked out at set-up: those of a
 * `scheme`, of the `decoder`, of the `verifier` and of the `endpoint`. Other senders neither run it nor bundle it.
 */
export type Plug = EndpointPlug;
