import type { ReactNode } from "react";
import { Page } from "@/components/site/Page";
import { ButtonLink } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { type HttpProblem, isTemporary } from "@/lib/client/network/http";
import { problemText } from "@/lib/client/network/problemText";

const KINDS = {
  league: { title: "League", gone: "No such league", home: "Your leagues" },
  race: { title: "Race", gone: "No such race", home: "Your races" },
};

interface UnavailableProps {
  kind: keyof typeof KINDS;
  problem: HttpProblem | null;
}

/** The page of a league or a race that is loading, out of reach or gone. */
export function Unavailable({ kind, problem }: UnavailableProps): ReactNode {
  const { title, gone, home } = KINDS[kind];
  const isGone = problem !== null && !isTemporary(problem);
  return (
    <Page title={isGone ? gone : title} place={`/${kind}`}>
      {problem ? (
        <Notice tone="warning">{problemText(problem)}</Notice>
      ) : (
        <p role="status">Loading…</p>
      )}
      {isGone && (
        <ButtonLink href={`/${kind}`} variant="primary" className="self-start">
          {home}
        </ButtonLink>
      )}
    </Page>
  );
}
