import { definePreset, forms, signedValues, unsignedBodies } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";

/** What Gitea's events have in common. The event's name is the delivery's `type`. */
export interface GiteaEvent extends Fields {
  action?: string;
  repository?: Fields & { id: number; full_name: string };
  sender?: Fields & { id: number; login: string };
}

/** Gitea's and Forgejo's webhooks, as JSON or a form. */
export const gitea: Sender<GiteaEvent> & Always<"id"> = definePreset({
  name: "gitea",
  title: "Gitea",
  keyHint: "in the webhook's settings, as the Secret that you chose",
  signature: { header: ["x-gitea-signature", "x-forgejo-signature"] },
  unsignedHint: "Gitea signs only when the webhook has a secret.",
  content: "{payload}",
  // In a form, Gitea signs the decoded field and not the body.
  parts: { payload: ({ form, body }) => (typeof form?.payload === "string" ? form.payload : body) },
  covers: ["body"],
  form: "payload",
  id: { header: ["x-gitea-delivery", "x-forgejo-delivery"] },
  type: { header: ["x-gitea-event", "x-forgejo-event"] },
  // The default of the server's DELIVER_TIMEOUT.
  timeout: 5,
  retries: false,
  plugs: [forms, signedValues, unsignedBodies],
});
