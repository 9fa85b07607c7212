// An account's games in progress. The server only keeps copies: a player chooses between them.
import { randomUUID } from "node:crypto";
import * as z from "zod/mini";
import {
  type Copies,
  DAILY_FOLLOWS_DAYS,
  followsAccount,
  type HeldCopies,
  isBygone,
  MAX_COPY_ACTIONS,
  MAX_GIVEN_WAY,
  MAX_IN_PLAY,
} from "@/lib/api/inPlay";
import { type Checked, ok, refused } from "@/lib/engine/result";
import { addCopy, type CopyInPlay, gameKey } from "@/lib/game/copies";
import { continues, type GameLog, MAX_ACTIONS } from "@/lib/game/log";
import { actionSchema, parseLog } from "@/lib/game/logSchema";
import { parOf } from "@/lib/game/par";
import { replay } from "@/lib/game/replay";
import { t } from "@/lib/messages/en/accountProblems";
import { now } from "@/lib/server/clock";
import { type Queries, transaction } from "@/lib/server/db/client";
import type { Prisma } from "@/lib/server/generated/client";
import { lockAccount } from "./accounts";

const factsSchema = z.object({
  log: z.unknown(),
  clockMs: actionSchema.def.in.shape.at,
  playedAt: z.int().check(z.gte(0)),
  par: z.nullish(z.int().check(z.gte(0), z.lte(MAX_ACTIONS))),
  parProven: z.optional(z.boolean()),
  gaveWay: z.optional(z.boolean()),
});

/** Adds what a device sent, and answers with all that the account holds. It can be repeated. */
export function swapCopies(accountId: string, { copies, known }: Copies): Promise<HeldCopies> {
  const checked = copies.map(verify);
  return transaction(async (tx) => {
    await lockAccount(tx, accountId);
    // First to make room, and then for what has just come.
    await retire(tx, accountId);
    const refusals: HeldCopies["refused"] = [];
    for (const [index, copy] of checked.entries()) {
      const stored = copy.ok ? await store(tx, accountId, copy.value) : copy;
      if (!stored.ok) refusals.push({ index, detail: stored.error, fault: stored.fault });
    }
    if (refusals.length < checked.length) await retire(tx, accountId);

    const tags = await tx.syncedCopy.findMany({ where: { accountId }, select: { tag: true } });
    const news = await readCopies(tx, { accountId, tag: { notIn: known } });
    return { held: tags.map(({ tag }) => ({ tag, copy: news.get(tag) })), refused: refusals };
  });
}

/** From the one that was played first. */
export function copiesOf(accountId: string): Promise<CopyInPlay[]> {
  return transaction(async (tx) => {
    await lockAccount(tx, accountId);
    await retire(tx, accountId);
    const copies = [...(await readCopies(tx, { accountId })).values()];
    return copies.sort((a, b) => a.playedAt - b.playedAt);
  });
}

function verify(sent: unknown): Checked<CopyInPlay> {
  const facts = factsSchema.safeParse(sent);
  if (!facts.success) {
    return refused(
      t.phrase("bad-copy", { field: String(facts.error.issues[0]!.path[0] ?? "log") }),
      t,
    );
  }
  const log = parseLog(facts.data.log);
  if (!log.ok) return log;
  if (log.value.actions.length > MAX_COPY_ACTIONS) {
    return refused(t.phrase("copy-too-long", { limit: MAX_COPY_ACTIONS }), t);
  }
  const state = replay(log.value);
  if (!state.ok) return refused(state.error.fault);
  if (state.value.status !== "playing" || !followsAccount(log.value, +now())) {
    return refused(t.phrase("not-in-play", { days: DAILY_FOLLOWS_DAYS }), t);
  }
  const { clockMs, playedAt, gaveWay } = facts.data;
  return ok({
    log: log.value,
    clockMs: Math.max(clockMs, state.value.timeMs),
    playedAt: Math.min(playedAt, +now()),
    gaveWay,
    ...parOf(facts.data),
  });
}

async function store(tx: Queries, accountId: string, arrived: CopyInPlay): Promise<Checked<null>> {
  const game = gameKey(arrived.log);
  const tagged = await readCopies(tx, { accountId, game });
  const before = [...tagged.values()];
  const after = addCopy(before, arrived);
  const changed = after.find((copy) => !before.includes(copy));
  if (!changed) return ok(null);

  const replaced = [...tagged].flatMap(([tag, copy]) => (after.includes(copy) ? [] : tag));
  const others = { accountId, gaveWay: false, tag: { notIn: replaced } };
  if (!changed.gaveWay && (await tx.syncedCopy.count({ where: others })) >= MAX_IN_PLAY) {
    return refused(t.phrase("too-many-in-play", { limit: MAX_IN_PLAY }), t);
  }
  await tx.syncedCopy.deleteMany({ where: { accountId, tag: { in: replaced } } });
  const { gaveWay = false, ...copy } = changed;
  const row = { accountId, game, logId: copy.log.id, gaveWay, copy: JSON.stringify(copy) };
  await tx.syncedCopy.create({ data: { ...row, tag: randomUUID(), changedAt: now() } });
  return ok(null);
}

/** The copies of a game that is over give way, or go if the finished log has all their actions. */
async function retire(tx: Queries, accountId: string): Promise<void> {
  const rows = await tx.$queryRaw<Row[]>`
    SELECT tag, game, "gaveWay", game <> "logId" AS "isDaily",
      CASE WHEN NOT "gaveWay" THEN finished.log END AS finished,
      EXISTS (SELECT FROM "Result" WHERE "playerId" = ${accountId} AND date = game) AS "hasResult"
    FROM "SyncedCopy" copy LEFT JOIN "SyncedGame" finished
      ON finished."accountId" = ${accountId} AND finished.id = "logId"
    WHERE copy."accountId" = ${accountId} ORDER BY "changedAt" DESC, tag`;
  let room = MAX_GIVEN_WAY;
  for (const { tag, game, gaveWay, isDaily, finished, hasResult } of rows) {
    if (gaveWay || !(finished || hasResult || (isDaily && isBygone(game, +now())))) continue;
    const where = { accountId, tag };
    const { log } = (await readCopies(tx, where)).get(tag)!;
    if (room === 0 || (finished && continues(JSON.parse(finished) as GameLog, log))) {
      await tx.syncedCopy.deleteMany({ where });
    } else {
      room--;
      const data = { gaveWay: true, tag: randomUUID(), changedAt: now() };
      await tx.syncedCopy.updateMany({ where, data });
    }
  }
  const oldest = rows.filter(({ gaveWay }) => gaveWay).slice(room);
  if (oldest.length === 0) return;
  await tx.syncedCopy.deleteMany({
    where: { accountId, tag: { in: oldest.map(({ tag }) => tag) } },
  });
}

interface Row {
  readonly tag: string;
  readonly game: string;
  readonly gaveWay: boolean;
  readonly isDaily: boolean;
  /** The log that the history has under its id. */
  readonly finished: string | null;
  readonly hasResult: boolean;
}

async function readCopies(
  tx: Queries,
  where: Prisma.SyncedCopyWhereInput,
): Promise<Map<string, CopyInPlay>> {
  const rows = await tx.syncedCopy.findMany({ where, orderBy: { tag: "asc" } });
  return new Map(
    rows.map(({ tag, copy, gaveWay }) => [tag, { ...(JSON.parse(copy) as CopyInPlay), gaveWay }]),
  );
}
