// Stripe's and Octokit's types have hundreds of keys, and TypeScript limits the work for each statement.
import { work } from "hookvet";
import { webhook as forExpress } from "hookvet/express";
import { webhook as forFastify } from "hookvet/fastify";
import { webhook as forFetch } from "hookvet/fetch";
import { webhook as forHono } from "hookvet/hono";
import { webhook as forLambda } from "hookvet/lambda";
import { webhook as forNext } from "hookvet/next";
import { webhook as forPages } from "hookvet/next/pages";
import { webhook as forNode } from "hookvet/node";
import { sqliteInbox } from "hookvet/sqlite";
import { ofGitHub, ofStripe, ofStripeChecked, several, typedGitHub, typedStripe } from "./handler-maps.js";

const secret = "secret";
const queued = { name: "billing", inbox: sqliteInbox("webhooks.db") };

forExpress({ sender: typedStripe, secret }, ofStripe);
forExpress({ sender: typedGitHub, secret }, ofGitHub);
forFastify({ sender: typedStripe, secret }, ofStripe);
forFastify({ sender: typedGitHub, secret }, ofGitHub);
forFetch({ sender: typedStripe, secret }, ofStripe);
forFetch({ sender: typedGitHub, secret }, ofGitHub);
forHono({ sender: typedStripe, secret }, ofStripe);
forHono({ sender: typedGitHub, secret }, ofGitHub);
forLambda({ sender: typedStripe, secret }, ofStripe);
forLambda({ sender: typedGitHub, secret }, ofGitHub);
forNext({ sender: typedStripe, secret }, ofStripe);
forNext({ sender: typedGitHub, secret }, ofGitHub);
forPages({ sender: typedStripe, secret }, ofStripe);
forPages({ sender: typedGitHub, secret }, ofGitHub);
forNode({ sender: typedStripe, secret }, ofStripe);
forNode({ sender: typedGitHub, secret }, ofGitHub);
work({ sender: typedStripe, ...queued }, ofStripe);
work({ sender: typedGitHub, ...queued }, ofGitHub);

forExpress({ sender: typedStripe, secret, ...queued }, ofStripe);
forFetch({ sender: typedGitHub, secret, ...queued }, ofGitHub);
forExpress({ sender: typedStripe, secret, schema: several }, ofStripeChecked);
forFetch({ sender: typedStripe, secret, schema: several, ...queued }, ofStripeChecked);

// @ts-expect-error The map is for another sender.
forFetch({ sender: typedGitHub, secret }, ofStripe);
