import { signInKey } from "@/lib/api/signInCookie";
import { createStore } from "@/lib/client/store";

type AccountEvent = "signed-in" | "signed-out";

/** Set when sync has stopped and only the player can start it again. */
export const syncNotice = createStore<string | null>(null);

let channel: BroadcastChannel | undefined;

/** Null when signed out. It changes with each sign-in. */
export function currentSignIn(): string | null {
  return signInKey(document.cookie);
}

/** All that a page needs of accounts. For an anonymous player it loads and asks nothing. */
export function startSyncWhenSignedIn(): void {
  if (channel) return;
  let wasSignedIn = false;
  const start = (): void => {
    if (!currentSignIn()) return;
    wasSignedIn = true;
    // With no connection and no copy of the code, the next "online" tries again.
    import("./sync").then(({ startSync }) => startSync()).catch(() => null);
  };
  // After a sign-out, no other tab and no page behind the Back button may keep the account's games.
  channel = new BroadcastChannel("faceup.account");
  channel.onmessage = ({ data }) => (data === "signed-out" ? location.reload() : start());
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted && wasSignedIn && !currentSignIn()) location.reload();
  });
  addEventListener("online", start);
  start();
}

export function tellOtherTabs(event: AccountEvent): void {
  channel?.postMessage(event);
}
