import type { IncomingHttpHeaders } from "node:http";
import { type Adapter, createReceiver } from "@hookvet/core/adapter";
import type { BodyStream } from "@hookvet/node";
import type { FastifyReply, FastifyRequest, RouteShorthandOptionsWithHandler } from "fastify";
import { FastifyExchange } from "./exchange.js";

// Fastify cannot turn off parsers for one route, but it runs none if the request seems to have no body.
const NO_BODY = { "content-type": undefined, "content-length": undefined, "transfer-encoding": undefined };

/** Where a request keeps its body's stream, and any headers that other hooks have set, while `NO_BODY` is in force. */
const SET_ASIDE = Symbol("hookvet");

type Request = FastifyRequest & { [SET_ASIDE]?: { overlay: IncomingHttpHeaders | undefined; payload: BodyStream } };

/**
 * Makes a route's options, handler included. Fastify's parsers and `bodyLimit` apply to other routes only.
 *
 * @example
 * app.post("/alerts", webhook({ sender: microb2b, secret }, async ({ event }) => page(event.summary)));
 */
export const webhook: Adapter<[request: FastifyRequest, reply: FastifyReply], RouteShorthandOptionsWithHandler> = (
  options,
  handlers,
) => {
  const receive = createReceiver(options, handlers);
  return {
    preParsing(request: Request, _reply, payload, done) {
      // Fastify's setter only overlays these values. The raw request's headers do not change.
      const overlay = request.headers === request.raw.headers ? undefined : request.headers;
      request[SET_ASIDE] = { overlay, payload };
      request.headers = overlay ? { ...overlay, ...NO_BODY } : NO_BODY;
      done();
    },
    preValidation(request: Request, _reply, done) {
      request.headers = request[SET_ASIDE]?.overlay as IncomingHttpHeaders;
      done();
    },
    handler(request: Request, reply) {
      const exchange = new FastifyExchange(request, reply, request[SET_ASIDE]?.payload ?? request.raw);
      receive(exchange).then((outcome) => {
        try {
          exchange.send(outcome.reply);
        } catch (error) {
          reply.send(error);
        }
      });
    },
  };
};
