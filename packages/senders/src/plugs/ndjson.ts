import { type BodyFormat, decodeText, parseJson, Refusal, utf8 } from "@hookvet/core/preset";
import { invalidBody } from "./fields.js";

const MAX_LINES = 100_000;

function readLines(text: string): unknown[] {
  const lines = text.split("\n", MAX_LINES + 2);
  if (lines.at(-1) === "") lines.pop();
  if (lines.length > MAX_LINES) throw invalidBody("too_many_values", `has over ${MAX_LINES} lines`);
  return lines.filter((line) => line.trim()).map((line) => parseJson(line));
}

/** One JSON value on each line, as a list. A body that is one JSON array gives that array. */
export const ndjson: BodyFormat = {
  accepts: (mediaType) => /^application\/(x-)?(ndjson|jsonl|jsonlines)$/.test(mediaType),
  read(message) {
    const text = decodeText(message.body);
    try {
      // This also applies the limit on unsigned JSON to all the lines together.
      const whole = message.parseJson(text);
      return whole === undefined ? [] : Array.isArray(whole) ? whole : [whole];
    } catch (error) {
      if (error instanceof Refusal && error.code === "not_json") return readLines(text);
      throw error;
    }
  },
  withField({ body }, { inJson }) {
    const text = decodeText(body);
    try {
      return utf8(inJson(text));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return utf8(text.replace(/[^\n]+/g, (line) => (line.trim() ? inJson(line) : line)));
    }
  },
};
