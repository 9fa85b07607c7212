import type { Problem } from "@/lib/api/problem";
import { t } from "@/lib/messages/en/problems";
import { t as rules } from "@/lib/messages/en/rules";
import { PROBLEMS } from "@/lib/messages/problems";
import { type Phrase, say } from "@/lib/messages/translator";

/** A problem, or as much of one as is stored. */
export type Cause = Pick<Problem, "code" | "fault"> & { readonly detail?: string };

/** A problem in the player's words. */
export function problemText({ code, fault, detail }: Cause): string {
  try {
    return say(fault as Phrase, ...PROBLEMS, rules);
  } catch {
    // A server of another version may send a fault that this page has no words for, or none.
    return detail || t("unknown-cause", { code });
  }
}
