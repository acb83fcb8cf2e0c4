import type { IncomingMessage, ServerResponse } from "node:http";
import { type Adapter, createReceiver } from "@hookvet/core/adapter";
import { NodeExchange } from "./exchange.js";

export type { BodyStream } from "./read-request.js";
export { NodeExchange };

type Host = [req: IncomingMessage, res: ServerResponse];

/**
 * Makes a request listener for `node:http`.
 *
 * @example
 * createServer(webhook({ sender: microb2b, secret }, ({ event }) => page(event.summary))).listen(3000);
 */
export const webhook: Adapter<Host, (...host: Host) => Promise<void>> = (options, handlers) => {
  const receive = createReceiver(options, handlers);
  return async (req, res) => {
    const exchange = new NodeExchange(
      req,
      res,
      [req, res],
      "Call hookvet before it, or keep the bytes as req.rawBody.",
    );
    exchange.send((await receive(exchange)).reply);
  };
};
