import type { ReactNode } from "react";

/** The table, with panels beside it on a wide screen and under it on a narrow one. */
export function Workbench({
  stage,
  children,
}: {
  stage: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="lg:sticky lg:top-2">{stage}</div>
      <div className="flex flex-col gap-3">{children}</div>
    </div>
  );
}
