import { t } from "@/lib/messages/en/problems";
import type { Language } from "@/lib/messages/languages";
import { currentSession } from "@/lib/server/accounts/sessions";
import { now } from "@/lib/server/clock";
import { batched } from "@/lib/server/db/batch";
import { db, join, type Queries, rowsFrom, sql, timestamp } from "@/lib/server/db/client";
import { playerToken, sentToken } from "@/lib/server/http/caller";
import { Refusal } from "@/lib/server/refusal";
import { digest } from "@/lib/server/secrets";
import { languageOf } from "@/lib/server/translations";
import { generateName } from "./generatedNames";

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** Who is asking, if the server knows them. */
export async function currentPlayer(request: Request): Promise<Player | null> {
  const session = await currentSession(request);
  return session ? { id: session.accountId, name: session.name } : anonymousPlayer(request);
}

export async function requirePlayer(request: Request): Promise<Player> {
  const player = await currentPlayer(request);
  if (!player) throw new Refusal(404, "no-player", t.phrase("no-player"));
  return player;
}

/** For a write: a caller whom the server does not know becomes a new player. */
export async function ensurePlayer(request: Request): Promise<Player> {
  return (
    (await currentPlayer(request)) ??
    createAnonymous({ tokenHash: digest(playerToken(request)), language: languageOf(request) })
  );
}

/** Notes that this cookie is still in use, which keeps its player from being pruned. */
export async function renewPlayer(request: Request): Promise<void> {
  const token = sentToken(request);
  if (token) await renewAnonymous(digest(token));
}

export async function anonymousPlayer(request: Request): Promise<Player | null> {
  const token = sentToken(request);
  return token ? findAnonymous(digest(token)) : null;
}

/** Makes one player's requests queue, so that two at once cannot both pass a limit. */
export async function lockPlayer(tx: Queries, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Player" WHERE id = ${id} FOR NO KEY UPDATE`;
}

/** More than `lockPlayer`: until the transaction ends, no row that points at them can be added. */
export async function freezePlayers(tx: Queries, ...ids: string[]): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Player" WHERE id = ANY(${ids}::text[]) ORDER BY id FOR UPDATE`;
}

/** Freezes the anonymous player whose cookie this is, if there still is one, and returns the id. */
export async function freezeAnonymous(tx: Queries, token: string): Promise<string | undefined> {
  const [player] = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Player" WHERE "tokenHash" = ${digest(token)} FOR UPDATE`;
  return player?.id;
}

type Row = Player & { readonly tokenHash: string | null };

const findAnonymous = batched(async (tokenHashes: string[]) => {
  const rows = await readAnonymous(tokenHashes);
  return tokenHashes.map((tokenHash) => playerIn(rows, tokenHash));
});

/** Requests that race with one cookie all get the same player. A name that is taken is drawn again. */
const createAnonymous = batched(async (newcomers: { tokenHash: string; language: Language }[]) => {
  const tokenHashes = newcomers.map(({ tokenHash }) => tokenHash);
  const languageFor = (hash: string): Language => newcomers[tokenHashes.indexOf(hash)]!.language;
  const rows: Row[] = [];
  const waiting = (): string[] => [...new Set(tokenHashes)].filter((hash) => !playerIn(rows, hash));
  for (let tries = 1; waiting().length > 0; tries++) {
    rows.push(
      ...(await insertAnonymous(waiting(), (hash) => generateName(languageFor(hash), tries))),
    );
    if (waiting().length > 0) rows.push(...(await readAnonymous(waiting())));
  }
  return tokenHashes.map((tokenHash) => playerIn(rows, tokenHash)!);
});

/** A player who is locked is in use, or about to go, and is not worth waiting for. */
const renewAnonymous = batched(async (tokenHashes: string[]) => {
  await rowsFrom(sql`
    UPDATE "Player" SET "renewedAt" = ${timestamp(now())} WHERE id IN (
      SELECT id FROM "Player" WHERE "tokenHash" IN (${join(tokenHashes)})
        AND coalesce("renewedAt", "createdAt") < ${timestamp(now())} - interval '1 day'
      FOR NO KEY UPDATE SKIP LOCKED)`);
  return tokenHashes;
});

async function readAnonymous(tokenHashes: string[]): Promise<Row[]> {
  return (await db()).player.findMany({
    where: { tokenHash: { in: tokenHashes } },
    select: { id: true, name: true, tokenHash: true },
  });
}

/** Leaves out those whose cookie or name is taken. */
function insertAnonymous(tokenHashes: string[], nameFor: (hash: string) => string): Promise<Row[]> {
  const values = tokenHashes.toSorted().map((hash) => sql`(${hash}, ${nameFor(hash)})`);
  return rowsFrom<Row>(sql`
    INSERT INTO "Player" (id, "tokenHash", name, "generatedName", "createdAt")
    SELECT gen_random_uuid(), hash, drawn, drawn, ${timestamp(now())}
    FROM (VALUES ${join(values)}) AS newcomer (hash, drawn)
    WHERE NOT EXISTS (SELECT FROM "Account" WHERE name = drawn)
      AND NOT EXISTS (SELECT FROM "HiddenName" WHERE name = drawn)
    ON CONFLICT DO NOTHING RETURNING id, name, "tokenHash"`);
}

function playerIn(rows: Row[], tokenHash: string): Player | null {
  const row = rows.find((each) => each.tokenHash === tokenHash);
  return row ? { id: row.id, name: row.name } : null;
}
