import { signInKey } from "@/lib/api/signInCookie";
import { dropPendingSaves } from "@/lib/client/storage/pendingSaves";
import { createStore } from "@/lib/client/store";

type AccountEvent = "signed-in" | "signed-out";

/** Set when sync has stopped and only the player can start it again. */
export const syncNotice = createStore<"signed-out" | "mixed" | null>(null);

let channel: BroadcastChannel | undefined;

/** Null when signed out. It changes with each sign-in. */
export function currentSignIn(): string | null {
  return signInKey(document.cookie);
}

/** All that a page needs of accounts. For an anonymous player it loads and asks nothing. */
export function whenSignedIn(startSync: () => void): void {
  if (channel) return;
  let wasSignedIn = false;
  const start = (): void => {
    if (!currentSignIn()) return;
    wasSignedIn = true;
    startSync();
  };
  // After a sign-out, no other tab and no page behind the Back button may keep the account's games.
  channel = new BroadcastChannel("faceup.account");
  channel.onmessage = ({ data }) => (data === "signed-out" ? leave() : start());
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted && wasSignedIn && !currentSignIn()) leave();
  });
  addEventListener("online", start);
  start();
}

/** A save that the disk never took must not outlive the sign-out in a note. */
function leave(): void {
  dropPendingSaves();
  location.reload();
}

export function tellOtherTabs(event: AccountEvent): void {
  channel?.postMessage(event);
}
