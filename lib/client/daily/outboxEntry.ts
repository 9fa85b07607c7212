import type { DailyResult } from "@/lib/api/daily";

/** A finished daily on its way to the leaderboard. `id` is its log's. */
export type Submission = { readonly id: string; readonly date: string } & (
  | { readonly status: "waiting" }
  | { readonly status: "sent"; readonly result: DailyResult }
  | { readonly status: "refused"; readonly code: string; readonly cause: string }
);
