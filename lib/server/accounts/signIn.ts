import type { Credentials } from "@/lib/api/account";
import { t } from "@/lib/messages/en/accountProblems";
import { db, type Queries, transaction } from "@/lib/server/db/client";
import { isUniqueViolation } from "@/lib/server/db/errors";
import { sentToken } from "@/lib/server/http/caller";
import { moveLeagues } from "@/lib/server/leagues/leagues";
import { generateName } from "@/lib/server/players/generatedNames";
import { requireFreeName, skeleton } from "@/lib/server/players/names";
import { anonymousPlayer, freezeAnonymous, freezePlayers } from "@/lib/server/players/players";
import { moveRaces } from "@/lib/server/races/races";
import { isRefusal, Refusal } from "@/lib/server/refusal";
import { dailyGamesOf, moveResults } from "@/lib/server/results/results";
import { languageOf } from "@/lib/server/translations";
import { createAccount, deletePlayer, lockAccount } from "./accounts";
import { tryPassword } from "./credentials";
import { accountOf, type Identity } from "./providers";
import { createSession, type Session } from "./sessions";
import { appendGames } from "./sync";
import { throttleNewAccount } from "./throttle";

const NAME_TRIES = 20;

export async function signInWithPassword(request: Request, given: Credentials): Promise<Session> {
  const wrong = new Refusal(401, "wrong-password", t.phrase("wrong-sign-in"));
  const where = { skeleton: skeleton(given.name.replace(/[\p{Cc}\p{Cs}]/gu, "")) };
  const named = await (await db()).account.findUnique({ where });
  const account = await tryPassword(request, where.skeleton, named, given.password);
  if (!account) throw wrong;

  return transaction(async (tx) => {
    await freezePlayers(tx, account.playerId);
    // A password that was changed while this one was being checked has shut it out.
    const { passwordHash } = await lockAccount(tx, account.playerId);
    if (passwordHash !== account.passwordHash) throw wrong;
    await mergeAnonymousPlayer(tx, request, account.playerId);
    return createSession(tx, account.playerId);
  });
}

export async function signInWithProvider(request: Request, identity: Identity): Promise<Session> {
  const known = await accountOf(await db(), identity);
  const accountId = known ?? (await createAccountFor(request, identity));
  return transaction(async (tx) => {
    await freezePlayers(tx, accountId);
    await lockAccount(tx, accountId);
    // A provider that was detached meanwhile has shut it out.
    if ((await accountOf(tx, identity)) !== accountId) {
      throw new Refusal(401, "not-attached", t.phrase("not-attached"));
    }
    await mergeAnonymousPlayer(tx, request, accountId);
    return createSession(tx, accountId);
  });
}

/** It keeps the name that the browser played under. A real name is never put on a leaderboard unasked. */
async function createAccountFor(request: Request, identity: Identity): Promise<string> {
  await throttleNewAccount(request);
  const guest = await anonymousPlayer(request);
  const language = languageOf(request);
  let wanted = guest?.name ?? generateName(language);
  for (let tries = 1; ; tries++, wanted = `${generateName(language)}${tries}`) {
    try {
      const name = await requireFreeName(await db(), wanted, guest?.id);
      return await createAccount(name, { identities: { create: identity } });
    } catch (error) {
      if (tries === NAME_TRIES || !(isRefusal(error) || isUniqueViolation(error))) throw error;
      const madeMeanwhile = await accountOf(await db(), identity);
      if (madeMeanwhile) return madeMeanwhile;
    }
  }
}

/**
 * Gives the account everything that this browser's anonymous player has, and deletes that player.
 * So a repeat, even a simultaneous one, finds nothing left to do.
 */
export async function mergeAnonymousPlayer(
  tx: Queries,
  request: Request,
  accountId: string,
): Promise<void> {
  const token = sentToken(request);
  if (!token) return;
  await freezePlayers(tx, accountId);
  const guestId = await freezeAnonymous(tx, token);
  if (!guestId) return;

  // The browser may have lost its copies of these games, so the history takes the server's.
  await appendGames(tx, accountId, await dailyGamesOf(tx, { playerId: guestId }));
  await moveResults(tx, guestId, accountId);
  await moveLeagues(tx, guestId, accountId);
  await moveRaces(tx, guestId, accountId);
  await deletePlayer(tx, guestId);
}
