import { definePreset } from "@hookvet/core/internal";
import type { Always, Sender } from "@hookvet/core/preset";
import type { Fields } from "../../shared/fields.js";
import { standardScheme } from "../../shared/standard-scheme.js";

/** An Auth hook's input. The rest depends on the hook. */
export interface SupabaseEvent extends Fields {
  user?: Fields;
  user_id?: string;
  metadata?: Fields;
}

/** Supabase Auth's HTTP hooks. Return `reply(200, output)` from a hook that has an output. */
export const supabase: Sender<SupabaseEvent> & Always<"id"> = definePreset({
  name: "supabase",
  title: "Supabase",
  keyHint: "in Authentication > Hooks; it starts with v1,whsec_",
  ...standardScheme(["sb_"]),
  repeats: "A retry runs again, because Supabase gives each attempt a new id.",
  // Supabase retries only a 429 or 503, and at once, so a retry can outlast a passing fault but not a wrong set-up.
  statuses: { handler_failed: 503 },
  // Supabase reads the reply as JSON.
  success: { status: 200, body: {} },
  answersInReply: () => true,
  timeout: 5,
  retries: true,
});
