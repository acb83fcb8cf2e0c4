// A message that names an option or the handler is made by a function, since a form or a command uses other names.
import { type Details, isSetupError, Refusal, type Terms, type Wording } from "./problem.js";

/**
 * The names that a form or a command uses for the options. `handler` is its word for the handler. Messages leave out
 * advice about an option that has no label.
 *
 * @example
 * { handler: "workflow", limit: "Body Limit", "secret[1]": "second secret" }
 */
export type Labels = Readonly<Record<string, string | undefined>>;

/** The text if the condition holds, and otherwise nothing. */
export const when = (condition: unknown, text: string): string => (condition ? text : "");

/** Words a problem for a programmer. `say` is kept, so that `messageFor` can word it again with a form's labels. */
export function worded(code: string, say: (terms: Terms) => string, details?: Details, option?: string): Wording {
  const message = say({ option: `the ${option} option`, handler: "handler", isCode: true });
  return { code, message, details, option, say };
}

/** A problem's message, with a front end's own labels if they are given. */
export function messageFor({ option, message, say }: Wording, labels?: Labels): string {
  if (!labels || !say) return message;
  return say({ option: option && labels[option], handler: labels.handler ?? "handler", isCode: false });
}

/** The message of any thrown value, to go inside the caller's own sentence or log line. */
export function problemOf(error: unknown, labels?: Labels): string {
  if (isSetupError(error)) return messageFor(error.problem, labels);
  if (error instanceof Refusal) return messageFor(error, labels);
  return error instanceof Error ? error.message : String(error);
}
