import type { ReactNode } from "react";

export function PlayerName({ name, you }: { name: string; you: boolean }): ReactNode {
  return (
    <span className="leading-tight font-semibold wrap-anywhere">
      <bdi>{name}</bdi>
      {you && <span className="text-sm font-normal whitespace-nowrap text-muted"> (you)</span>}
    </span>
  );
}
