import { useEffect, useState } from "react";
import { useStore } from "@/components/site/useStore";
import { historyRevision } from "@/lib/client/storage/changes";

/** What `load` gives, null at first. It loads again when any tab changes the history. */
export function useFromHistory<T>(load: () => Promise<T>): T | null {
  const revision = useStore(historyRevision, 0);
  const [value, setValue] = useState<T | null>(null);
  useEffect(() => {
    let wanted = true;
    void load().then((loaded) => wanted && setValue(loaded));
    return () => void (wanted = false);
  }, [load, revision]);
  return value;
}
