import type { IncomingMessage } from "node:http";
import type { Reply } from "@hookvet/core";
import type { AnswerWatch, Exchange, Upload } from "@hookvet/core/adapter";
import { waitAtMost } from "@hookvet/core/internal";
import { NodeExchange } from "@hookvet/node";
import type { IDataObject, IWebhookFunctions } from "n8n-workflow";
import { webhookUrl } from "./host.js";

const PARSER_FIX = "This version of n8n parses bodies before the node runs. Update the node.";
const DIAGNOSED_BYTES = 1024 * 1024;
const DIAGNOSED_MILLISECONDS = 2000;

/** The parts of n8n's Express request that the trigger reads. */
export interface N8nRequest extends IncomingMessage {
  params: Record<string, string>;
  query: IDataObject;
}

/**
 * One request in n8n. A workflow starts only once the trigger has returned, and the trigger is never told how it went.
 * So its result is read off the response that n8n then writes, which is held back until the store has settled.
 */
export class N8nExchange extends NodeExchange {
  readonly request: N8nRequest;
  /** Whether n8n was given an item. */
  hasStarted = false;
  /** The types that the filter has kept out, and any "Did you mean" about the listed ones. */
  filtered: { types: string[]; suggestions: string[] } | undefined;
  /** The node's Respond parameter. */
  readonly responseMode: string;

  readonly #context: IWebhookFunctions;
  readonly #onItem: (item: IDataObject) => void;
  /** Whether the reply is the workflow's own. */
  readonly #isOwnReply: boolean;
  #body: ReturnType<Exchange["read"]> | undefined;

  /** `onItem` must make the trigger return that item to n8n. */
  constructor(context: IWebhookFunctions, onItem: (item: IDataObject) => void) {
    const request = context.getRequestObject() as unknown as N8nRequest;
    super(request, context.getResponseObject(), [], PARSER_FIX);
    this.host.push(this);
    this.request = request;
    this.#context = context;
    this.#onItem = onItem;
    this.responseMode = String(context.getNodeParameter("responseMode", ""));
    this.#isOwnReply = ["responseNode", "lastNodeData"].includes(this.responseMode);
  }

  /** The URL that n8n shows for this node, test or production, with this request's path parameters. */
  publicUrl(): string | undefined {
    return webhookUrl(this.#context)?.replace(/(?<=\/):([^/]+)/g, (_, name) =>
      encodeURIComponent(this.request.params[name] ?? ""),
    );
  }

  override read(limit: number, upload?: Upload): ReturnType<Exchange["read"]> {
    this.#body = super.read(limit, upload);
    return this.#body;
  }

  /** Core reads no body after it has refused the headers, but only the body can show which sender signed it. */
  async bodyToDiagnose(): Promise<Uint8Array | string> {
    return (await waitAtMost(DIAGNOSED_MILLISECONDS, this.#body ?? this.read(DIAGNOSED_BYTES))) ?? "";
  }

  /** n8n writes the response whatever the handler declares, so the parameter count is not passed on. */
  override watchAnswer(onAnswer: (answer: Reply) => void): AnswerWatch {
    if (this.#isOwnReply) return super.watchAnswer(onAnswer);
    // What n8n writes only says how the workflow ended. The sender gets the reply that it expects.
    super.watchAnswer(() => {});
    return { answerIn: () => undefined };
  }

  /** Hands n8n the item, and settles when n8n answers. As a handler must, it rejects if the workflow failed. */
  async startWorkflow(item: IDataObject): Promise<void> {
    const answered = this.untilAnswered();
    this.hasStarted = true;
    this.#onItem(item);
    await answered;
    const status = this.held?.status ?? 500;
    if (status >= 300 && !this.#isOwnReply) throw new Error(`n8n answered ${status}: see the workflow's executions.`);
  }

  /** Sends a reply, and drops the one that n8n writes for a trigger that throws. */
  sendInsteadOfN8n(answer: Reply): void {
    if (!this.held) super.watchAnswer(() => {});
    this.send(answer);
  }
}
