// Maps in a module of their own. Beside its declaration, TypeScript would narrow a map to the value that it was given.
import type { EventPayloadMap } from "@octokit/webhooks-types";
import type { Handlers } from "hookvet";
import { github, type nombasub, stripe } from "hookvet/senders";
import type Stripe from "stripe";
import { z } from "zod";
import { same } from "./same.js";

export const billing: Handlers<typeof nombasub> = {
  "invoice.paid": ({ event }) => same<number>()(event.data.amountPaid),
};

export const payments: Handlers<typeof stripe> = { "invoice.paid": ({ event }) => same<boolean>()(event.livemode) };

export const one = z.object({ total: z.number() });
export const checked: Handlers<typeof stripe, typeof one> = {
  "invoice.paid": ({ event }) => same<number>()(event.total),
};

export const several = { "invoice.*": one, "invoice.voided": z.object({ why: z.string() }) };
export const checkedByType: Handlers<typeof stripe, typeof several> = {
  "invoice.paid": ({ event }) => same<{ total: number }>()(event),
  "invoice.voided": ({ event }) => same<{ why: string }>()(event),
};

export const typedStripe = stripe.as<Stripe.Event>();
export const ofStripe: Handlers<typeof typedStripe> = {
  "invoice.paid": ({ event }) => same<Stripe.Invoice>()(event.data.object),
  "customer.subscription.*": ({ event }) => same<Stripe.Subscription>()(event.data.object),
};
export const ofStripeChecked: Handlers<typeof typedStripe, typeof several> = {
  "invoice.paid": ({ event }) => same<{ total: number }>()(event),
  "charge.failed": ({ event }) => same<Stripe.Charge>()(event.data.object),
};

export const typedGitHub = github.asMap<EventPayloadMap>();
export const ofGitHub: Handlers<typeof typedGitHub> = {
  push: ({ event }) => same<string>()(event.ref),
  "issues.opened": ({ event }) => same<"opened">()(event.action),
};
