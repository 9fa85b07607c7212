import { useEffect, useState } from "react";
import type { AccountStatus } from "@/lib/api/account";
import { loadAccount } from "@/lib/client/account/account";
import { syncStatus } from "@/lib/client/account/sync";
import { currentSignIn } from "@/lib/client/account/syncLoader";
import type { HttpResult } from "@/lib/client/network/http";
import { type Owner, readOwner } from "@/lib/client/storage/historySync";

export interface AccountView {
  readonly status: HttpResult<AccountStatus>;
  /** The account whose games this device holds. */
  readonly owner: Owner | null;
  /** As the server says, or as the cookie does while the server is out of reach. */
  readonly signedIn: boolean;
}

/** Null until the first answer. It follows each round of sync, and the connection's return. */
export function useAccount(): [view: AccountView | null, reload: () => Promise<void>] {
  const [view, setView] = useState<AccountView | null>(null);
  const [reload] = useState(() => {
    let latest = 0;
    return async (): Promise<void> => {
      const turn = ++latest;
      const [status, owner] = await Promise.all([loadAccount(), readOwner()]);
      const signedIn = status.ok ? status.value.account !== null : currentSignIn() !== null;
      if (turn === latest) setView({ status, owner, signedIn });
    };
  });

  useEffect(() => {
    const refresh = (): void => void reload();
    const unsubscribe = syncStatus.subscribe(() => {
      if (syncStatus.get().state !== "syncing") refresh();
    });
    addEventListener("online", refresh);
    refresh();
    return () => {
      unsubscribe();
      removeEventListener("online", refresh);
    };
  }, [reload]);

  return [view, reload];
}
