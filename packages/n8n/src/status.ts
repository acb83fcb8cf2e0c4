// The notice in the form that says what is wrong, and what the production URL has been getting.

import { quote, schemesOf } from "@hookvet/core/internal";
import { describeSender } from "@hookvet/front-end";
import type { ILoadOptionsFunctions, ResourceMapperFields } from "n8n-workflow";
import { type Configuration, credentialIdOf, readConfiguration } from "./configuration.js";
import { EventFilter } from "./event-filter.js";
import { describeHistory, hasFailures } from "./history.js";
import { recentRequests } from "./journal.js";
import { needsPublishing } from "./published.js";
import { behaviourOf, CUSTOM, needsCredential } from "./senders.js";
import { checkSetUp, senderOf } from "./set-up.js";
import { startUpFault } from "./start-up.js";
import { memoryOf } from "./stores.js";
import { line, sentenceFor, warning } from "./wording.js";

/** n8n asks for this notice again when a field changes, but not when a credential does. */
const REOPEN = "close this node and open it again to check.";

function describeDefinition(configuration: Configuration): string {
  const sender = senderOf(configuration);
  const schemes = schemesOf(sender.definition).map(({ algorithm, definition: { signature, content = "{body}" } }) => {
    const [kind, name] = Object.entries(signature).find(([key]) => ["header", "field", "query"].includes(key)) ?? [];
    const place = `the ${name} ${kind === "query" ? "query parameter" : kind}`;
    return `${algorithm} of ${content}, in ${signature.encoding ?? "hex"}, in ${place}`;
  });
  return line("This definition expects", `${schemes.join(", or ")}. ${behaviourOf(describeSender(sender))}`);
}

function typeWarnings(configuration: Configuration): string[] {
  const suggestions = new EventFilter(senderOf(configuration), configuration).suggestions();
  return suggestions.length > 0 ? [warning("Check the spelling of the event types.", suggestions.join(" "))] : [];
}

/** Connects to the store. Gives where it is, and what is wrong with its server. */
async function checkMemory(configuration: Configuration): Promise<{ place: string; warnings: string[] }> {
  const { memory } = configuration;
  if (memory.kind === "server" && !memory.credentialId) return { place: "the server that you choose", warnings: [] };
  const { label, store } = memoryOf(configuration);
  await store.peek?.("status");
  const warnings = (await store.warnings?.()) ?? [];
  return { place: label, warnings: warnings.map((text) => warning("Check the store.", text)) };
}

const credentialTypesOf = (configuration: Configuration): string[] => [
  ...(needsCredential(describeSender(senderOf(configuration))) ? ["hookvetApi"] : []),
  ...(configuration.memory.kind === "server" ? ["hookvetStoreApi"] : []),
];

async function publishingWarnings(context: ILoadOptionsFunctions, configuration: Configuration): Promise<string[]> {
  try {
    if (!(await needsPublishing(context, credentialTypesOf(configuration)))) return [];
    return [warning("Publish again.", "The production URL still runs with the settings that you last published.")];
  } catch (error) {
    return [warning("These settings could not be compared with the published ones.", sentenceFor(error))];
  }
}

/** Says what was checked and found sound, or which credential has yet to be. */
function verdict(
  context: ILoadOptionsFunctions,
  configuration: Configuration,
  place: string,
  hadFailures: boolean,
): string {
  const types = credentialTypesOf(configuration);
  if (types.some((type) => credentialIdOf(context, type) === undefined)) {
    return line("A credential has not been checked.", `Choose or create it, then ${REOPEN}`);
  }
  const names = types.map((type) => quote(context.getNode().credentials?.[type]?.name ?? ""));
  const time = new Date().toLocaleTimeString("en-GB", { timeZone: context.getTimezone(), timeStyle: "long" });
  const checked = ["these fields", ...names].join(" or in ");
  return line(
    hadFailures ? "Some requests were not handled: see below." : `No mistake found at ${time} in ${checked}.`,
    [
      hadFailures && `The check at ${time} found nothing missing or malformed in ${checked}.`,
      types.length > 0 && `After you change a credential, ${REOPEN}`,
      `Only an event can show that the sender and its key are right. Events are remembered in ${place}.`,
    ]
      .filter(Boolean)
      .join(" "),
  );
}

async function checkForm(context: ILoadOptionsFunctions, hadFailures: boolean): Promise<string[]> {
  const configuration = await readConfiguration(context, true);
  checkSetUp(configuration, credentialIdOf(context, "hookvetApi") !== undefined);
  const { place, warnings } = await checkMemory(configuration);
  const notices = [...typeWarnings(configuration), ...warnings];
  const fault = startUpFault();
  if (fault) notices.push(warning("An event that arrives while n8n starts can be lost.", fault));
  notices.push(...(await publishingWarnings(context, configuration)));
  return [
    ...(notices.length > 0 ? notices : [verdict(context, configuration, place, hadFailures)]),
    ...(configuration.sender === CUSTOM ? [describeDefinition(configuration)] : []),
  ];
}

/** A resource mapper with no fields is the one part of a form that can show text from the server. */
export async function status(this: ILoadOptionsFunctions): Promise<ResourceMapperFields> {
  const entries = await recentRequests(this).catch(() => []);
  const findings = await checkForm(this, hasFailures(entries)).catch((error) => [
    warning("Mend this before you publish.", sentenceFor(error)),
    `If you mend it in a credential, ${REOPEN}`,
  ]);
  const lines = [...findings, ...describeHistory(entries, this.getTimezone())];
  return { fields: [], emptyFieldsNotice: lines.join("<br><br>") };
}
