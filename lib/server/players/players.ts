import { randomInt } from "node:crypto";
import { t } from "@/lib/messages/en/problems";
import { currentSession } from "@/lib/server/accounts/sessions";
import { now } from "@/lib/server/clock";
import { batched } from "@/lib/server/db/batch";
import { db, join, type Queries, rowsFrom, sql, timestamp } from "@/lib/server/db/client";
import { playerToken, sentToken } from "@/lib/server/http/caller";
import { Refusal } from "@/lib/server/refusal";
import { digest } from "@/lib/server/secrets";

export const ADJECTIVES = `Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Cosy Curious
  Dapper Daring Deft Eager Fair Fleet Gallant Gentle Golden Happy Hardy Honest Jolly Keen Kind
  Lively Loyal Lucky Mellow Merry Mighty Nimble Noble Patient Plucky Quick Quiet Ready Rosy Serene
  Silver Snowy Steady Sunny Swift Tidy Wise`.split(/\s+/);

export const ANIMALS = `Alpaca Badger Bison Crane Dolphin Dove Eagle Egret Falcon Finch Fox Gazelle
  Gecko Hare Hedgehog Heron Ibis Jaguar Kestrel Koala Lark Lemur Llama Lynx Magpie Marmot Moose
  Narwhal Newt Ocelot Orca Osprey Otter Owl Panda Pelican Penguin Puffin Quail Raven Robin Seal
  Sparrow Swan Tiger Turtle Walrus Wren`.split(/\s+/);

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
  return (await currentPlayer(request)) ?? createAnonymous(digest(playerToken(request)));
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
  const { player } = await db();
  const rows = await player.findMany({
    where: { tokenHash: { in: tokenHashes } },
    select: { id: true, name: true, tokenHash: true },
  });
  return tokenHashes.map((tokenHash) => playerIn(rows, tokenHash));
});

/** Requests that race with one cookie all get the same player. Prisma cannot upsert many rows. */
const createAnonymous = batched(async (tokenHashes: string[]) => {
  const values = [...new Set(tokenHashes)]
    .sort()
    .map((hash) => sql`(gen_random_uuid(), ${hash}, ${generateName()}, ${timestamp(now())})`);
  const rows = await rowsFrom<Row>(sql`
    INSERT INTO "Player" (id, "tokenHash", name, "createdAt") VALUES ${join(values)}
    ON CONFLICT ("tokenHash") DO UPDATE SET "tokenHash" = excluded."tokenHash"
    RETURNING id, name, "tokenHash"`);
  return tokenHashes.map((tokenHash) => playerIn(rows, tokenHash)!);
});

function playerIn(rows: Row[], tokenHash: string): Player | null {
  const row = rows.find((each) => each.tokenHash === tokenHash);
  return row ? { id: row.id, name: row.name } : null;
}

/** Such as "Plucky Otter 42". */
export function generateName(): string {
  const pick = (words: string[]): string => words[randomInt(words.length)]!;
  return `${pick(ADJECTIVES)} ${pick(ANIMALS)} ${randomInt(10, 69)}`;
}
