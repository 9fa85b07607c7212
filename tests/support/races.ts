import { type Race, raceLog } from "@/lib/api/race";
import { withProgress } from "@/lib/api/raceProgress";
import { unwrap } from "@/lib/engine/result";
import { openGame, playLine } from "@/lib/game/game";
import { solve } from "@/lib/solver/solve";

/** The races that an event stream carries, until it ends. */
export async function* racesIn(response: Response): AsyncGenerator<Race, void> {
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  let text = "";
  let race: Race;
  for await (const chunk of response.body!.pipeThrough(new TextDecoderStream())) {
    const events = (text + chunk).split("\n\n");
    text = events.pop()!;
    for (const event of events) {
      const data = JSON.parse(event.slice(event.indexOf("data: ") + "data: ".length));
      yield (race = event.startsWith("event: progress") ? withProgress(race!, data) : data);
    }
  }
}

/** Reads on to the first race that `wanted` accepts, and leaves the stream open. */
export async function nextRace(races: AsyncGenerator<Race, void>, wanted: (race: Race) => unknown) {
  for (;;) {
    const { done, value } = await races.next();
    if (done) throw new Error("The stream ended");
    if (wanted(value)) return value;
  }
}

export function dealtGame(race: Race) {
  return unwrap(openGame(raceLog(race, race.racers[0]!.id, [])!));
}

/** The actions of a win of a race's deal, a second apart. */
export function winningActions(race: Race) {
  const game = dealtGame(race);
  const solution = solve(game.state.position, { maxPositions: 20_000_000 });
  if (solution.verdict !== "winnable") throw new Error(`Could not win:\n${race.board}`);
  return playLine(game, solution.line, 1000).log.actions;
}
