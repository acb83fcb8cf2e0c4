import { quote } from "@hookvet/core/internal";
import type { Answer } from "./http.js";

const LOGIN_WORDS = /type=["']?password|\b(log|sign)[ -]?in\b/i;

/** Names a redirect or a login page that answered in the receiver's place. */
export function obstacleIn({ status, headers, body }: Answer): string | undefined {
  if (status >= 300 && status < 400) {
    // Credentials and a query may be secrets.
    const location = (headers.location ?? "").replace(/\/\/[^/]*@/, "//").replace(/[?#].*/s, "");
    const fix = LOGIN_WORDS.test(location)
      ? "That looks like a login page: exempt this route from sign-in."
      : "Give the final address.";
    return `It redirects to ${quote(location)}, and senders do not follow redirects. ${fix}`;
  }
  const asksForLogin = status === 401 && /^\s*(basic|digest|negotiate|ntlm)\b/i.test(headers["www-authenticate"] ?? "");
  const isLoginPage =
    status !== 404 && status < 500 && /html/i.test(headers["content-type"] ?? "") && LOGIN_WORDS.test(body);
  if (!asksForLogin && !isLoginPage) return undefined;
  return "A login page or prompt answered, not a webhook receiver. Exempt this route from sign-in.";
}
