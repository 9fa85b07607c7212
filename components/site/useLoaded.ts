import { useEffect, useEffectEvent, useState } from "react";

/** What `load` resolves with, loaded again when `key` changes; undefined until then. */
export function useLoaded<T>(key: string, load: () => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: T } | null>(null);
  const start = useEffectEvent(load);
  useEffect(() => {
    let wanted = true;
    void start().then((value) => wanted && setLoaded({ key, value }));
    return () => void (wanted = false);
  }, [key]);
  return loaded?.key === key ? loaded.value : undefined;
}
