import { useSyncExternalStore } from "react";
import useSWRImmutable from "swr/immutable";
import { fail, type Fault, type Result } from "@/lib/engine/result";
import { t } from "@/lib/messages/en/replay";

/** A second shared link differs only in its fragment, so it loads no page. */
function watchAddress(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

/** The game that the page's address names, once `load` has found it. */
export function useSource<Source>(load: (address: URL) => Promise<Result<Source, Fault>>): {
  address: string | null;
  source?: Result<Source, Fault>;
} {
  const address = useSyncExternalStore(
    watchAddress,
    () => location.href,
    () => null,
  );
  const { data: source } = useSWRImmutable(
    address,
    (href: string) => load(new URL(href)).catch(() => fail(t.phrase("not-opened"))),
    // The default would walk every state of a long game.
    { compare: Object.is },
  );
  return { address, source };
}
