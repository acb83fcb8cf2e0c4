// For the tools in which people type a sender and its keys and read what went wrong: the command and the two nodes.

export { describeSender, isSecretSetting, type SenderDescription, type SettingDescription } from "./describe.js";
export { namesOf, skippedName, suggestionsFor } from "./event-names.js";
export { headersForFlow, queryForFlow } from "./flow-headers.js";
export { envelopeOf, frontEndTraits } from "./host-traits.js";
export { LazyStore } from "./lazy-store.js";
export { createTestKeys } from "./test-keys.js";
export { withoutTokens } from "./tokens.js";
export { keyOptions, senderFromJson } from "./typed-in.js";
