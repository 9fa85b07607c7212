import { expect } from "vitest";
import { getJson, HttpPlayer, solveDaily } from "./httpPlayer";
import { startServer, type Settings } from "./server";

const WRITERS = 8;

/** Kills a server in the middle of writing, again and again, and looks for all that it promised. */
export async function expectNoLossInCrashes(crashes: number, env?: Settings) {
  const server = await startServer({ env });
  try {
    const today = await solveDaily(server.url);
    const acknowledged: { player: HttpPlayer; id: string }[] = [];

    for (let crash = 0; crash < crashes; crash++) {
      const killAt = acknowledged.length + 20 + crash;
      let killed: Promise<unknown> | undefined;
      const keepWriting = async () => {
        try {
          while (!killed) {
            const [player, log] = [await HttpPlayer.join(server.url), today.win()];
            expect((await player.submit(server.url, today, log)).status).toBe(201);
            if (acknowledged.push({ player, id: log.id }) === killAt)
              killed = server.kill("SIGKILL");
          }
        } catch (error) {
          // Only a broken connection is to be expected.
          if (!killed || !(error instanceof TypeError)) throw error;
        }
      };
      await Promise.all(Array.from({ length: WRITERS }, keepWriting));
      await killed;
      await server.restart();
    }

    for (const { player, id } of acknowledged) {
      expect((await player.result(server.url, today)).body).toMatchObject({ id, ranked: true });
    }
    const { players } = await getJson(`${server.url}${today.path}/leaderboard`);
    expect(players).toBeGreaterThanOrEqual(acknowledged.length);
    expect(players).toBeLessThanOrEqual(acknowledged.length + crashes * WRITERS);
  } finally {
    await server.stop();
  }
}
