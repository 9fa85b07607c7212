import type { ComponentType, ReactNode } from "react";
import { useLoaded } from "@/components/site/useLoaded";
import { Dialog } from "@/components/ui/Dialog";

const loaders: (() => Promise<unknown>)[] = [];

/** A dialog whose code the first move does not have to wait for. */
export function onDemand<Props extends { onClose: () => void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const tryLoad = (): Promise<ComponentType<Props>> => load().catch(() => Unreachable);
  loaders.push(tryLoad);
  return function OnDemand(props: Props): ReactNode {
    const loaded = useLoaded("code", async () => ({ Dialog: await tryLoad() }));
    return loaded && <loaded.Dialog {...props} />;
  };
}

/** Once a game is under way its dialogs are fetched, so that losing the connection loses none. */
export function preloadDialogs(): void {
  for (const load of loaders.splice(0)) void load();
}

function Unreachable({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="This needs a connection" onClose={onClose}>
      <p className="text-muted">
        This part of Faceup is not on the device yet. Your game is saved: reload when you are back
        online.
      </p>
    </Dialog>
  );
}
