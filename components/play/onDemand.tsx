import { type ComponentType, type ReactNode, useEffect } from "react";
import { useStore } from "@/components/site/useStore";
import { Dialog } from "@/components/ui/Dialog";
import { createStore } from "@/lib/client/store";
import { t } from "@/lib/messages/en/table";

const loaders: (() => unknown)[] = [];

/** Code that the first move does not wait for. It comes as null if it cannot be fetched. */
export function later<Code>(fetchCode: () => Promise<Code>): () => Promise<Code | null> {
  const load = (): Promise<Code | null> => fetchCode().catch(() => null);
  loaders.push(load);
  return load;
}

/** A dialog that is fetched `later`. Unlike React's `lazy`, it adds no delay. */
export function onDemand<Props extends { onClose: () => void }>(
  fetchCode: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const loaded = createStore<{ View: ComponentType<Props> } | null>(null);
  const load = later(async () => {
    const View = await fetchCode().catch(() => Unreachable);
    if (View !== loaded.get()?.View) loaded.set({ View });
  });
  return function OnDemand(props: Props): ReactNode {
    useEffect(() => void load(), []);
    const code = useStore(loaded, null);
    return code && <code.View {...props} />;
  };
}

/** Once a game is under way all of it is fetched, so that losing the connection loses none. */
export function preload(): void {
  for (const load of loaders.splice(0)) load();
}

function Unreachable({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title={t("unreachable")} onClose={onClose}>
      <p className="text-muted">{t("unreachable-text")}</p>
    </Dialog>
  );
}
