import { type ComponentType, type ReactNode, useEffect } from "react";
import { useStore } from "@/components/site/useStore";
import { Dialog } from "@/components/ui/Dialog";
import { createStore } from "@/lib/client/store";
import { t } from "@/lib/messages/en/table";

const loaders: (() => void)[] = [];

/** A dialog whose code the first move does not wait for. Unlike React's `lazy`, it adds no delay. */
export function onDemand<Props extends { onClose: () => void }>(
  fetchCode: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const loaded = createStore<{ View: ComponentType<Props> } | null>(null);
  function load(): void {
    void fetchCode()
      .catch(() => Unreachable)
      .then((View) => View === loaded.get()?.View || loaded.set({ View }));
  }
  loaders.push(load);
  return function OnDemand(props: Props): ReactNode {
    useEffect(load, []);
    const code = useStore(loaded, null);
    return code && <code.View {...props} />;
  };
}

/** Once a game is under way its dialogs are fetched, so that losing the connection loses none. */
export function preloadDialogs(): void {
  for (const load of loaders.splice(0)) load();
}

function Unreachable({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title={t("unreachable")} onClose={onClose}>
      <p className="text-muted">{t("unreachable-text")}</p>
    </Dialog>
  );
}
