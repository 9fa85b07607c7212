import * as z from "zod/mini";

export const MAX_LEAGUES = 20;
export const MAX_MEMBERS = 100;
export const MAX_LEAGUE_NAME_LENGTH = 40;

export const PERIODS = ["day", "week", "month"] as const;
export type Period = (typeof PERIODS)[number];

/** The body of POST /api/leagues and PATCH /api/leagues/{code}. */
export const leagueNameSchema = z.object({ name: z.string({ error: "must be text" }) });

const memberSchema = z.object({
  id: z.string(),
  name: z.string(),
  owner: z.boolean(),
  you: z.boolean(),
});

/** GET /api/leagues/{code}, and the answer of every change that leaves the caller in it. */
export const leagueSchema = z.object({
  /** The present one, even if a member asked by one that was replaced. */
  code: z.string(),
  name: z.string(),
  size: z.int(),
  role: z.enum(["owner", "member", "invited", "removed"]),
  /** Longest-standing first. Empty for someone who is not a member. */
  members: z.array(memberSchema),
  /** Who was removed and is kept out, latest first. Empty for all but the owner. */
  removed: z.array(z.object({ id: z.string(), name: z.string() })),
});
export type League = z.infer<typeof leagueSchema>;

/** GET /api/leagues?date=: the caller's leagues, and how they stand in that day's daily. */
export const leaguesSchema = z.object({
  leagues: z.array(
    z.object({
      code: z.string(),
      name: z.string(),
      size: z.int(),
      /** Null without a ranked win. */
      place: z.nullable(z.int()),
      /** The members with a ranked win. */
      winners: z.int(),
    }),
  ),
});
export type Leagues = z.infer<typeof leaguesSchema>;

const rowSchema = z.object({
  id: z.string(),
  name: z.string(),
  you: z.boolean(),
  /** Null without a ranked win. */
  place: z.nullable(z.int()),
  /** Dailies finished, whether ranked or not. */
  played: z.int(),
  /** This and the rest add up the ranked wins. */
  wins: z.int(),
  score: z.int(),
  moves: z.int(),
  timeMs: z.int(),
  hints: z.int(),
});
export type LeagueRow = z.infer<typeof rowSchema>;

/** GET /api/leagues/{code}/table?period=&date=: the day, week or month that holds `date`. */
export const leagueTableSchema = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  today: z.iso.date(),
  rows: z.array(rowSchema),
});
export type LeagueTable = z.infer<typeof leagueTableSchema>;
