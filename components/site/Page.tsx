import type { ReactNode } from "react";
import { preload } from "react-dom";
import { LanguageMenu } from "./LanguageMenu";
import { SectionTabs, SiteTabs } from "./navigation";
import type { Place } from "./places";
import { Wordmark } from "./Wordmark";

interface PageProps {
  title: ReactNode;
  /** One line under the title. */
  lead?: ReactNode;
  /** The navigation entry to mark as current. */
  place?: Place;
  /** Room for a table of cards. */
  wide?: boolean;
  children: ReactNode;
}

/** The frame of every page but the table. */
export function Page({ title, lead, place, wide, children }: PageProps): ReactNode {
  preload(globalThis.faceupWords!.more, { as: "script" });
  return (
    <>
      <header className="felt">
        <div className="mx-auto flex max-w-6xl items-center justify-between gap-x-6 px-4 py-1 sm:py-2">
          <a href="/" className="flex min-h-11 items-center text-xl sm:text-2xl">
            <Wordmark />
          </a>
          <SiteTabs place={place} />
        </div>
      </header>
      <SectionTabs place={place} />
      <main
        className={`mx-auto min-h-svh px-4 pt-4 pb-8 sm:pt-6 ${wide ? "max-w-6xl" : "max-w-3xl"}`}
      >
        <h1 className="font-display text-2xl font-semibold sm:text-4xl">{title}</h1>
        {lead && <p className="mt-1 text-muted">{lead}</p>}
        <div className="mt-5 flex flex-col gap-4">{children}</div>
      </main>
      <footer className="border-t border-line pt-4 pb-[calc(var(--foot)+1.5rem)]">
        <div className="mx-auto max-w-md px-4">
          <LanguageMenu />
        </div>
      </footer>
    </>
  );
}
