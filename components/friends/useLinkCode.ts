import { useSyncExternalStore } from "react";

/** The code in /league/{code} or /race/{code}: "" if there is none, null while prerendering. */
export function useLinkCode(): string | null {
  return useSyncExternalStore(
    () => () => undefined,
    () => codeIn(location.pathname),
    () => null,
  );
}

/** A link from a chat may come with its sentence's full stop or bracket, or in capitals. */
function codeIn(path: string): string {
  return /^\/\w+\/(\w*)/.exec(path)?.[1]?.toLowerCase() ?? "";
}
