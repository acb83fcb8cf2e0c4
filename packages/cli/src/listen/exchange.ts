import type { IncomingMessage, ServerResponse } from "node:http";
import type { Upload } from "@hookvet/core/adapter";
import { waitAtMost } from "@hookvet/core/internal";
import { NodeExchange } from "@hookvet/node";
import { MEBIBYTE } from "../files.js";

const UNREAD_BODY_MILLISECONDS = 1000;

/** One request to `listen`. It keeps the body as it came over the wire, also of a request that is refused. */
export class ListenExchange extends NodeExchange {
  readonly receivedAt = Date.now();
  #isRead = false;
  #body: Uint8Array | undefined;

  constructor(req: IncomingMessage, res: ServerResponse) {
    super(req, res, [req], "");
  }

  override async read(limit: number, upload?: Upload): Promise<Uint8Array> {
    this.#isRead = true;
    this.#body = (await super.read(limit, upload)) as Uint8Array;
    return this.#body;
  }

  /** Returns the body. If core refused the headers without reading it, it is read now, within a size and time limit. */
  async body(): Promise<Uint8Array | undefined> {
    if (!this.#isRead) {
      await waitAtMost(UNREAD_BODY_MILLISECONDS, this.read(MEBIBYTE));
    }
    return this.#body;
  }
}
