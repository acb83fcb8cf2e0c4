import { Refusal, wrongHost } from "../problem/problem.js";
import type { AnswerWatch, Exchange } from "../request/exchange.js";
import { type HeaderList, type HeaderReader, headerReader } from "../request/headers.js";
import { hostReply, isResponse, type Reply } from "../request/reply.js";
import { incomplete, SMALL_BODY, type Upload } from "../request/upload.js";
import { readStream } from "../request/web-stream.js";
import type { MaybePromise } from "../util/timing.js";

function failedRead(error: unknown): never {
  if (error instanceof Refusal) throw error;
  // A host with a limit of its own, such as SvelteKit, fails the stream with this status.
  if ((error as { status?: number } | undefined)?.status !== 413) throw incomplete();
  throw new Refusal("body_too_large", {
    code: "over_host_limit",
    message: "The body is over the host's own limit. Raise that one if this is expected.",
  });
}

/** A `Response` that the handler made. One with a URL came from `fetch`, and is not meant for the sender. */
function ownResponse(result: unknown): Reply | undefined {
  return isResponse(result) && !result.url ? hostReply(result.status, result) : undefined;
}

/** The exchange for any host whose requests are web `Request`s. */
export class WebExchange implements Exchange {
  readonly request: Request;
  readonly header: HeaderReader;
  readonly host: unknown[];

  constructor(request: Request, host: unknown[]) {
    const headers = request?.headers;
    if (typeof headers?.get !== "function") throw wrongHost("a web Request");
    this.request = request;
    this.header = headerReader(headers);
    this.host = host;
  }

  get method(): string {
    return this.request.method;
  }

  get url(): string {
    return this.request.url;
  }

  allHeaders(): HeaderList {
    return this.request.headers;
  }

  read(limit: number, upload: Upload): MaybePromise<Uint8Array | string> {
    const { request } = this;
    const gone = () =>
      new Refusal(
        "raw_body_unavailable",
        "Something read the request's body first. Run hookvet before it, or let it read request.clone().",
      );
    if (request.bodyUsed) throw gone();
    // The host enforces the declared length, so a small body can safely be read in one piece, which is fastest.
    if (upload.declaredLength <= SMALL_BODY && !this.header("transfer-encoding")) {
      return request.arrayBuffer().then(
        (buffer) => new Uint8Array(buffer),
        (error) => failedRead(request.bodyUsed ? error : gone()),
      );
    }
    if (request.body?.locked) throw gone();
    return request.body ? readStream(request.body, limit, upload).catch(failedRead) : new Uint8Array(0);
  }

  watchAnswer(): AnswerWatch {
    return { answerIn: ownResponse };
  }
}

const BODY_READERS = ["arrayBuffer", "blob", "formData", "json", "text"] as const;

/** For hosts that give the handler the `Request` itself. The handler can still read the body after hookvet has. */
export class RereadableExchange extends WebExchange {
  override async read(limit: number, upload: Upload): Promise<Uint8Array | string> {
    const { request } = this;
    const body = await super.read(limit, upload);
    const copy = () => new Response(body as BodyInit, { headers: request.headers });
    for (const name of BODY_READERS) Reflect.set(request, name, () => copy()[name]());
    return body;
  }
}

export function toResponse({ status, headers, body, native }: Reply): Response {
  return (
    (native as Response | undefined) ??
    new Response(body || null, Object.keys(headers).length ? { status, headers } : { status })
  );
}
