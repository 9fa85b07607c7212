import { Readable } from "node:stream";
import type { CopyInPlay } from "@/lib/game/copies";
import { rankedDate } from "@/lib/game/log";
import { now } from "@/lib/server/clock";
import { db } from "@/lib/server/db/client";
import { fileable } from "@/lib/server/results/results";
import { attemptsAfter } from "./attempts";
import { copiesOf } from "./inPlay";
import { settingsOf } from "./settings";
import { gamesAfter } from "./sync";

/** All that the server keeps about an account, but for hashes. It is also a history file. */
export async function downloadOf(accountId: string): Promise<Response> {
  const client = await db();
  const { account, results, racers, memberships, removals, ...player } =
    await client.player.findUniqueOrThrow({
      where: { id: accountId },
      select: {
        name: true,
        hiddenName: true,
        starts: { omit: { playerId: true }, orderBy: { date: "asc" } },
        results: { omit: { playerId: true, spare: true }, orderBy: { date: "asc" } },
        racers: { omit: { playerId: true }, include: { batches: { orderBy: { first: "asc" } } } },
        memberships: {
          select: { joinedAt: true, league: { select: { name: true, ownerId: true } } },
        },
        removals: { select: { removedAt: true, league: { select: { name: true } } } },
        account: {
          select: {
            name: true,
            createdAt: true,
            identities: { select: { issuer: true, subject: true } },
            sessions: { select: { createdAt: true, expiresAt: true } },
          },
        },
      },
    });
  const head = {
    format: "faceup-history",
    version: 1,
    exportedAt: now(),
    account,
    player,
    ...(await settingsOf(accountId)),
    setAside: (await copiesOf(accountId)).map(asImported),
    results: results.map((result) => ({ ...result, log: JSON.parse(result.log) as unknown })),
    races: racers.map(({ batches, ...entry }) => ({
      ...entry,
      actions: batches.flatMap(({ actions }) => JSON.parse(actions) as unknown[]),
    })),
    leagues: memberships.map(({ joinedAt, league }) => ({
      name: league.name,
      joinedAt,
      owned: league.ownerId === accountId,
    })),
    removedFrom: removals.map(({ removedAt, league }) => ({ name: league.name, removedAt })),
  };

  // A history can be far larger than a request should hold, so it goes out a page at a time.
  async function* pieces(): AsyncGenerator<string, void> {
    yield `${JSON.stringify(head).slice(0, -1)},"attempts":[`;
    yield* listOf(async (after) =>
      (await attemptsAfter(client, accountId, after)).map(({ attempt }) => attempt),
    );
    yield '],"games":[';
    yield* listOf(async (after) =>
      (await gamesAfter(client, accountId, after)).map((game) => JSON.stringify(fileable(game))),
    );
    yield "\n]}\n";
  }
  const text = Readable.toWeb(
    Readable.from(pieces(), { highWaterMark: 1 }),
  ) as ReadableStream<string>;
  return new Response(text.pipeThrough(new TextEncoderStream()), {
    headers: {
      "Content-Type": "application/json",
      "Content-Disposition": 'attachment; filename="faceup-account.json"',
      "Cache-Control": "private, no-store",
    },
  });
}

/** As an import takes it: into its slot, or among the diverged copies. */
function asImported({ gaveWay, ...copy }: CopyInPlay): { from: string; value: unknown } {
  if (gaveWay) return { from: "diverged", value: copy.log };
  const date = rankedDate(copy.log);
  return { from: date ? `daily:${date}` : "practice", value: JSON.stringify(copy) };
}

async function* listOf(pageAfter: (position: number) => Promise<string[]>): AsyncGenerator<string> {
  for (let position = 0; ;) {
    const page = await pageAfter(position);
    if (page.length === 0) return;
    yield page.map((item) => `${position++ > 0 ? "," : ""}\n${item}`).join("");
  }
}
