import { signInKey } from "@/lib/api/signInCookie";
import { dropPendingSaves } from "@/lib/client/storage/pendingSaves";
import { createStore } from "@/lib/client/store";

type AccountEvent = "signed-in" | "signed-out" | "changed-hands";

/** Set when the account page needs the player. */
export const syncNotice = createStore<"signed-out" | "mixed" | null>(null);

/** Whether this page has found a sign-in, and so syncs. */
export const syncs = createStore(false);

/** How long the account's games may keep a table from opening. */
const PATIENCE_MS = 1000;

export let noteRound: () => void;
const firstRound = new Promise<void>((resolve) => (noteRound = resolve));

/** Resolves once the games from other devices are here, or have been waited for long enough. */
export function caughtUp(): Promise<void> {
  if (currentSignIn()) setTimeout(noteRound, PATIENCE_MS);
  return currentSignIn() ? firstRound : Promise.resolve();
}

let channel: BroadcastChannel | undefined;

/** Null when signed out. It changes with each sign-in. */
export function currentSignIn(): string | null {
  return signInKey(document.cookie);
}

/** All that a page needs of accounts. For an anonymous player it loads and asks nothing. */
export function whenSignedIn(startSync: () => void): void {
  if (channel) return;
  let signIn: string | null = null;
  const start = (): void => {
    if (!currentSignIn()) return;
    signIn = currentSignIn();
    syncs.set(true);
    startSync();
  };
  // No other tab, and no page behind the Back button, may keep the games of an account that left.
  channel = new BroadcastChannel("faceup.account");
  channel.onmessage = ({ data }: MessageEvent<AccountEvent>) =>
    ({ "signed-in": start, "signed-out": leave, "changed-hands": leavePlay })[data]();
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted && signIn && signIn !== currentSignIn()) leave();
  });
  addEventListener("online", start);
  start();
}

/** A save that the disk never took must not outlive its account's stay in a note. */
function leave(): void {
  dropPendingSaves();
  location.reload();
}

/** The account page holds no game, and may be showing a recovery code, which is given only once. */
export function leavePlay(): void {
  if (!isAccountPage()) leave();
}

export function isAccountPage(): boolean {
  return location.pathname === "/account";
}

export function tellOtherTabs(event: AccountEvent): void {
  channel?.postMessage(event);
}
