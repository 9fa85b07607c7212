import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Panel";
import { rich } from "@/components/ui/rich";
import { Verbatim } from "@/components/ui/Verbatim";
import { t } from "@/lib/messages/en/help";
import { BugReport } from "./BugReport";
import { Diagram } from "./Diagram";

type Code = keyof typeof t.compiled;

const linkTo = (href: string) => (text: ReactNode) => (
  <a href={href} className="link">
    {text}
  </a>
);

/** The markup that a message of the help may use. */
const TAGS = {
  strong: (text: ReactNode) => <strong>{text}</strong>,
  dt: (text: ReactNode) => <dt className="font-semibold">{text}</dt>,
  keys: (text: ReactNode) => (
    <dt translate="no" className="font-semibold">
      {text}
    </dt>
  ),
  kbd: (text: ReactNode) => <Verbatim>{text}</Verbatim>,
  dd: (text: ReactNode) => <dd className="text-muted">{text}</dd>,
  summary: (text: ReactNode) => <summary className="py-2.5 font-semibold">{text}</summary>,
  account: linkTo("/account"),
  stats: linkTo("/stats#transfer"),
  p: (text: ReactNode) => <p className="pb-3 text-muted">{text}</p>,
};

const RULES: [Code, string[]][] = [
  ["goal", ["3H", ">", "2H", "AS", "4D"]],
  ["rule-columns", ["6H", ">", "8D 7S"]],
  ["rule-cells", ["KC", ">", "", "9D"]],
  ["rule-runs", ["9H 8C 7D", ">", "TS"]],
];

const QUESTIONS: Code[] = [
  "ask-winnable",
  "ask-run",
  "ask-autoplay",
  "ask-count",
  "ask-hint",
  "ask-stop",
  "ask-solution",
  "ask-print",
  "ask-language",
  "ask-offline",
  "ask-install",
  "ask-trust",
  "ask-account",
];

export function Help({ version }: { version: string }): ReactNode {
  const topics = [
    [
      "ways",
      <Points of={["way-daily", "way-practice", "way-arcade", "way-friends", "way-ghost"]} />,
    ],
    ["controls", <Controls />],
    ["scoring", <Scoring />],
    ["questions", <Questions />],
  ] as const;
  return (
    <>
      <Panel title={t("rules")}>
        <ul className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
          {RULES.map(([code, piles]) => (
            <li key={code} className="flex flex-col gap-2">
              <Diagram piles={piles} />
              <p className="leading-snug">{rich(t, code, TAGS)}</p>
            </li>
          ))}
        </ul>
        <ButtonLink variant="primary" href="/learn/basics" className="mt-4 w-full">
          {t("learn")}
        </ButtonLink>
      </Panel>
      <Panel className="py-1! sm:py-2!">
        {topics.map(([id, content]) => (
          <details key={id} className="border-line not-first:border-t">
            <summary className="py-3 font-display text-xl font-semibold">{t(id)}</summary>
            <div
              id={id}
              className="scroll-mt-16 space-y-3 pb-4 leading-relaxed [&_h3]:pt-2 [&_h3]:font-bold"
            >
              {content}
            </div>
          </details>
        ))}
      </Panel>
      <div id="trouble">
        <Panel title={t("trouble")} className="space-y-3">
          <BugReport version={version} />
        </Panel>
      </div>
    </>
  );
}

function Controls(): ReactNode {
  return (
    <>
      <Terms title={t("pointer")} of={["drag", "tap-tap", "double-tap", "one-tap", "hold"]} />
      <Terms
        title={t("keyboard")}
        of={[
          "key-arrows",
          "key-space",
          "key-hold",
          "key-enter",
          "key-escape",
          "key-undo",
          "key-redo",
          "key-hint",
          "key-restart",
          "key-games",
          "key-layouts",
        ]}
      />
      <Terms
        title={t("controller")}
        of={["pad-move", "pad-a", "pad-b", "pad-undo", "pad-bumpers", "pad-start", "pad-kind"]}
      />
      <Terms
        title={t("screen-reader")}
        of={[
          "piles",
          "move-box",
          "type-move",
          "type-run",
          "type-query",
          "type-find",
          "type-command",
        ]}
      />
    </>
  );
}

function Scoring(): ReactNode {
  return (
    <>
      <p>{rich(t, "counting", TAGS)}</p>
      <Terms title={t("classic")} of={["classic-card", "classic-win", "classic-hint"]} />
      <Terms
        title={t("arcade")}
        of={["arcade-card", "arcade-streak", "arcade-multiplier", "arcade-win", "arcade-costs"]}
      />
    </>
  );
}

function Questions(): ReactNode {
  return (
    <div>
      {QUESTIONS.map((code) => (
        <details key={code} className="border-t border-line">
          {rich(t, code, TAGS)}
        </details>
      ))}
    </div>
  );
}

function Points({ of }: { of: Code[] }): ReactNode {
  return (
    <ul className="list-disc space-y-1.5 pl-5">
      {of.map((code) => (
        <li key={code}>{rich(t, code, TAGS)}</li>
      ))}
    </ul>
  );
}

function Terms({ title, of }: { title: string; of: Code[] }): ReactNode {
  return (
    <>
      <h3>{title}</h3>
      <dl className="text-[0.9375rem] leading-snug">
        {of.map((code) => (
          <div key={code} className="grid grid-cols-[2fr_3fr] gap-3 border-t border-line py-2">
            {rich(t, code, TAGS)}
          </div>
        ))}
      </dl>
    </>
  );
}
