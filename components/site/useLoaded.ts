import { useEffect, useState } from "react";
import { historyRevision } from "@/lib/client/changes";
import { useStore } from "./useStore";

/** What `load` gives, null at first. It loads again when any tab changes the history. */
export function useLoaded<T>(load: () => Promise<T>): T | null {
  const revision = useStore(historyRevision, 0);
  const [value, setValue] = useState<T | null>(null);
  useEffect(() => {
    let wanted = true;
    void load().then((loaded) => wanted && setValue(loaded));
    return () => void (wanted = false);
  }, [load, revision]);
  return value;
}
