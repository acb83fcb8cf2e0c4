// Forks itself with node:cluster or node:child_process. The child takes two deliveries, and prints what was logged.
import { fork } from "node:child_process";
import cluster from "node:cluster";
import { webhook } from "hookvet/fetch";
import { microb2b } from "hookvet/senders/microb2b";
import { microb2bRequest, SECRET } from "../support/deliveries.js";

if (process.send) {
  const logged = [];
  const handle = webhook({ sender: microb2b, secret: SECRET, log: (line) => logged.push(line) }, () => {});
  const send = async () =>
    (await handle(new Request("http://127.0.0.1/", { method: "POST", ...microb2bRequest() }))).status;
  console.log(JSON.stringify({ statuses: [await send(), await send()], logged }));
  process.disconnect();
} else if (process.argv[2] === "cluster") cluster.fork();
else fork(process.argv[1]);
