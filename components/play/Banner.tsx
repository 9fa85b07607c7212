import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/Button";

interface BannerProps {
  title: string;
  detail?: string | false;
  /** Its buttons. */
  children?: ReactNode;
}

/** An offer that floats over the foot of the table, and never stops play. */
export function Banner({ title, detail, children }: BannerProps): ReactNode {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div
      role="alert"
      className="absolute inset-x-2 bottom-0 mx-auto flex w-fit flex-wrap items-center justify-end gap-x-4 gap-y-1 rounded-2xl bg-surface p-2 pl-4 text-ink shadow-xl [--focus:var(--color-accent)]"
    >
      <p className="grow">
        <strong className="font-semibold">{title}</strong>
        {detail && <span className="block text-sm text-muted">{detail}</span>}
      </p>
      <div className="flex gap-2">
        {children}
        <Button
          variant="quiet"
          className="px-2.5!"
          aria-label="Dismiss"
          onClick={() => setDismissed(true)}
        >
          <X aria-hidden />
        </Button>
      </div>
    </div>
  );
}
