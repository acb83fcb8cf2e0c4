import { expect, test } from "vitest";
import { hmac, SECRET } from "../support/deliveries.js";
import { file, hookvet, recordingServer } from "./command.js";

async function send(content, sender = "github") {
  const { url, requests } = await recordingServer();
  const { code, stderr } = await hookvet(["send", url, "--sender", sender, "--secret-file", file(content)]);
  return { code, stderr, request: requests[0] };
}

test.each([
  ["a no-break space (U+00A0) after", `${SECRET}\u00a0\n`],
  ["a no-break space (U+00A0) after", `${SECRET}\u00a0`],
  ["a no-break space (U+00A0) before", `\u00a0${SECRET}\r\n`],
  ["a space (U+0020) after", `${SECRET} \r\n`],
  ["a tab (U+0009) before", `\t${SECRET}\n`],
  ["a zero-width space (U+200B) after", `${SECRET}\u200b\n`],
  ["a byte-order mark (U+FEFF) before", `\ufeff\ufeff${SECRET}\n`],
  ["an invisible character (U+3000) after", `${SECRET}\u3000\n`],
  ["an invisible character (U+202A) before", `\u202a${SECRET}\u202c\n`],
  ["an invisible character (U+001A) after", `${SECRET}\x1a`],
])("a secret file with %s the key is refused, and nothing is sent", async (cause, content) => {
  const { code, stderr, request } = await send(content);
  expect({ code, stderr, request }).toEqual({ code: 2, stderr: expect.stringContaining(`has ${cause} the key`) });
  expect(stderr).not.toContain(SECRET);
});

test.each([`\n${SECRET}\n`, `${SECRET}\r`, `\u00a0\r\n${SECRET}\r\n\u200b\r\n`, `${SECRET}\r\n\x1a`])(
  "lines that look blank are skipped in %j",
  async (content) => {
    const { request } = await send(content);
    expect(request.headers["x-hub-signature-256"]).toBe(`sha256=${hmac(SECRET, request.body)}`);
  },
);

test("a file with nothing visible in it is empty", async () => {
  expect(await send("\u200b\n")).toMatchObject({ code: 2, stderr: expect.stringContaining("is empty") });
});

test("outer spaces are kept for a sender whose secrets may have them", async () => {
  const { request } = await send(` ${SECRET} \n`, "woocommerce");
  const digest = Buffer.from(hmac(` ${SECRET} `, request.body), "hex").toString("base64");
  expect(request.headers["x-wc-webhook-signature"]).toBe(digest);
});
