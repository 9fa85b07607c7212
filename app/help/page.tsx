import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BugReport } from "@/components/help/BugReport";
import { Controls } from "@/components/help/Controls";
import { HowToPlay, Tips } from "@/components/help/HowToPlay";
import { Questions } from "@/components/help/Questions";
import { Scoring } from "@/components/help/Scoring";
import { Page } from "@/components/site/Page";
import { Panel } from "@/components/ui/Panel";
import manifest from "@/package.json";

export const metadata: Metadata = { title: "Help" };

const SECTIONS: readonly [id: string, title: string, content: ReactNode][] = [
  ["rules", "How to play", <HowToPlay />],
  ["controls", "Controls", <Controls />],
  ["scoring", "Scoring", <Scoring />],
  ["tips", "Tips", <Tips />],
  ["questions", "Common questions", <Questions />],
  ["trouble", "Something not working?", <BugReport version={manifest.version} />],
];

export default function HelpPage(): ReactNode {
  return (
    <Page title="Help" place="/help" lead="A game in progress is saved. Play takes you back to it.">
      <nav aria-label="On this page" className="flex flex-wrap gap-2">
        {SECTIONS.map(([id, title]) => (
          <a
            key={id}
            href={`#${id}`}
            className="rounded-full bg-sunken px-4 py-2 text-sm font-semibold"
          >
            {title}
          </a>
        ))}
      </nav>
      {SECTIONS.map(([id, title, content]) => (
        <div key={id} id={id} className="scroll-mt-4">
          <Panel title={title}>
            <div className="space-y-3 leading-relaxed [&_h3]:pt-2 [&_h3]:font-bold [&_ul]:list-disc [&_ul]:space-y-1.5 [&_ul]:pl-5">
              {content}
            </div>
          </Panel>
        </div>
      ))}
    </Page>
  );
}
