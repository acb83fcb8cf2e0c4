// For tools in which people type a sender and its keys and read what went wrong: the command and the two nodes.

export { ENTRY_STATES } from "./inbox/queries.js";
export { isSetupError, type SetupError, type Wording } from "./problem/problem.js";
export { STATUSES } from "./problem/reasons.js";
export { type Labels, messageFor, problemOf } from "./problem/wording.js";
export { printable, quote } from "./quote.js";
export { headersForFlow, queryForFlow } from "./receive/flow-headers.js";
export { namesOf } from "./receive/names-of.js";
export { credentialFilter, holdsSecret, type SortedHeaders } from "./request/credentials.js";
export { mediaTypeOf } from "./request/headers.js";
export { withoutTokens } from "./request/tokens.js";
export { envelopeOf } from "./run/envelope-of.js";
export { describeSender, isSecretSetting, type SenderDescription, type SettingDescription } from "./sender/describe.js";
export { didYouMean } from "./sender/did-you-mean.js";
export { type Scheme, schemesOf } from "./sender/scheme.js";
export { keyOptions, senderFromJson } from "./sender/typed-in.js";
export { createTestKeys } from "./sign/test-keys.js";
export { lacksDeclaredId } from "./store/distinction.js";
