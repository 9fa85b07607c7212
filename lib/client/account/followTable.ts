import { followsAccount, heldCopiesSchema } from "@/lib/api/inPlay";
import { fetchJson } from "@/lib/client/network/http";
import { serverNow } from "@/lib/client/network/serverClock";
import { slotOf } from "@/lib/client/play/findGame";
import { beginningOf } from "@/lib/client/play/session";
import { historyRevision } from "@/lib/client/storage/changes";
import { storedClock } from "@/lib/client/storage/gameRecords";
import { saveClock, type SavedGame, saveGame } from "@/lib/client/storage/savedGames";
import { createStore, type Store } from "@/lib/client/store";
import { type CopyInPlay, isSameLog } from "@/lib/game/copies";
import { continues } from "@/lib/game/log";
import { parOf } from "@/lib/game/par";
import type { GameSession } from "@/lib/session/session";
import { chooseCopy, resetClock, type Standing, standingOf } from "./copies";
import { currentSignIn } from "./signInState";
import { syncPart } from "./sync";

/** From an action until the account is told, so that a run of moves takes one request. */
const SEND_AFTER_MS = 3000;
const ASK_EVERY_MS = 20_000;
/** How long a choice waits to hear whether it has been made on another device. */
const PATIENCE_MS = 1000;
/** A longer log may be more than a browser will send for a page that has closed. */
const KEEPALIVE_ACTIONS = 1500;

/** What other devices have done to the game on the table, until the player has seen it. */
type News =
  | { readonly type: "moved-on"; readonly game: SavedGame }
  | { readonly type: "rivals"; readonly rivals: readonly CopyInPlay[] };

export interface Follower {
  readonly news: Store<News | null>;
  /** Keeps the session and the account in step, until the function that comes back is called. */
  readonly start: () => () => void;
  readonly choose: (rivals: readonly CopyInPlay[], index: number) => Promise<void>;
}

export function followTable(session: GameSession): Follower {
  const news = createStore<News | null>(null);
  let last: Standing | null = null;
  /** The owner when the game was opened. It must go to no account that signs in later. */
  let account: string | undefined;
  let playedAt = 0;
  let isChoosing = false;
  let looks: Promise<void> = Promise.resolve();

  const isInPlay = (): boolean =>
    session.snapshot.game.state.status === "playing" && !session.signal.aborted;
  const onTable = (): SavedGame => ({
    log: session.snapshot.game.log,
    clockMs: session.clockMs(),
    ...parOf(session.snapshot),
  });

  /** Takes up the copy that stands, and tells of any rivals. */
  async function catchUp(): Promise<void> {
    if (!isInPlay()) return;
    const { stands, rivals } = (last = await standingOf(session.snapshot.game.log));
    account ??= last.account;
    playedAt = Math.max(playedAt, stands?.playedAt ?? 0);
    if (!stands || !isInPlay()) return;

    const own = onTable();
    if (!continues(own.log, stands.log)) {
      // Saving keeps a move that was made just now, as a diverged copy.
      const { newer } = await saveGame(slotOf(own.log), own);
      if (!newer || !isSameLog(newer.log, stands.log) || onTable().log !== own.log) return;
      const game = { ...newer, clockMs: stands.clockMs };
      session.adopt(beginningOf(game));
      resetClock(game);
      if (!isChoosing) news.set({ type: "moved-on", game });
    } else if (storedClock(own.log.id) > own.clockMs) {
      session.adopt({ ...own, game: session.snapshot.game, clockMs: storedClock(own.log.id) });
    }
    if (rivals.length > 0) news.set({ type: "rivals", rivals });
    else if (news.get()?.type === "rivals") news.set(null);
  }
  const look = (): Promise<void> => (looks = looks.then(catchUp, catchUp));

  /** Straight from the table, as a page that is closing has no time to read the disk. */
  function sendOnLeaving(): void {
    const copy = { ...onTable(), playedAt };
    if (!account || !currentSignIn() || !followsAccount(copy.log, serverNow())) return;
    void fetchJson(`/api/account/in-play?account=${account}`, heldCopiesSchema, {
      method: "POST",
      body: { copies: [copy], known: last!.known },
      keepalive: copy.log.actions.length <= KEEPALIVE_ACTIONS,
    });
  }

  function start(): () => void {
    const life = new AbortController();
    const { signal } = life;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let dueAt = Infinity;

    function syncIn(ms: number): void {
      if (signal.aborted || performance.now() + ms >= dueAt) return;
      dueAt = performance.now() + ms;
      clearTimeout(timer);
      timer = setTimeout(() => void sync(), ms);
    }
    async function sync(): Promise<void> {
      const { game } = session.snapshot;
      if (isInPlay() && !document.hidden) await syncPart("table");
      dueAt = Infinity;
      syncIn(session.snapshot.game === game ? ASK_EVERY_MS : SEND_AFTER_MS);
    }

    const stops = [
      historyRevision.subscribe(() => void look()),
      session.subscribe(({ type, before, after }) => {
        const hasActed = type !== "updated" && after.game !== before.game;
        if (hasActed) playedAt = serverNow();
        if (hasActed || after.status !== before.status) syncIn(SEND_AFTER_MS);
      }),
    ];
    const onVisibility = (): unknown => document.hidden && isInPlay() && sendOnLeaving();
    document.addEventListener("visibilitychange", onVisibility, { signal });
    addEventListener("focus", () => syncIn(0), { signal });
    void look();
    // For the game that has just left the table.
    syncIn(SEND_AFTER_MS);
    return () => {
      life.abort();
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }

  async function choose(rivals: readonly CopyInPlay[], index: number): Promise<void> {
    if (isChoosing) return;
    saveClock(onTable().log.id, session.clockMs());
    await Promise.race([syncPart("table"), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
    await look();
    if (isChoosing || news.get()?.type !== "rivals") return;
    isChoosing = true;
    await chooseCopy(rivals, index);
    await look();
    isChoosing = false;
    await syncPart("table");
  }

  return { news, start, choose };
}
