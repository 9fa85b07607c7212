import {
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import type * as z from "zod/mini";
import { Page } from "@/components/site/Page";
import { useStore } from "@/components/site/useStore";
import { Button, ButtonLink } from "@/components/ui/Button";
import { CopyButton } from "@/components/ui/CopyButton";
import { TextField } from "@/components/ui/fields";
import { Notice, Panel } from "@/components/ui/Panel";
import {
  fetchJson,
  type HttpProblem,
  isTemporary,
  type RequestOptions,
} from "@/lib/client/network/http";
import { loadPlayerName, renamePlayer } from "@/lib/client/network/naming";
import { ensurePlayer, playerName } from "@/lib/client/network/player";
import { problemText } from "@/lib/client/network/problemText";
import { t as common } from "@/lib/messages/en/common";
import { t } from "@/lib/messages/en/rooms";

/** The code in /league/{code} or /race/{code}: "" if there is none, null while prerendering. */
export function useLinkCode(): string | null {
  return useSyncExternalStore(
    () => () => undefined,
    () => codeIn(location.pathname),
    () => null,
  );
}

/** A link from a chat may come with its sentence's full stop or bracket, or in capitals. */
function codeIn(path: string): string {
  return /^\/\w+\/(\w*)/.exec(path)?.[1]?.toLowerCase() ?? "";
}

export interface Requester {
  /** Why the last request failed. */
  readonly problem: HttpProblem | null;
  /** Makes a write as this player, and hands its answer to `then`. A second press is ignored. */
  readonly send: <T>(
    route: `${NonNullable<RequestOptions["method"]>} /${string}`,
    schema: z.ZodMiniType<T>,
    then: (answer: T) => unknown,
    body?: unknown,
  ) => Promise<void>;
}

export function useRequest(): Requester {
  const [problem, setProblem] = useState<HttpProblem | null>(null);
  const busy = useRef(false);

  const send: Requester["send"] = async (route, schema, then, body) => {
    if (busy.current) return;
    busy.current = true;
    setProblem(null);
    const [method, url] = route.split(" ") as [RequestOptions["method"], string];
    const player = await ensurePlayer();
    const answer = player.ok ? await fetchJson(url, schema, { method, body }) : player;
    if (answer.ok) await then(answer.value);
    else setProblem(answer.error);
    busy.current = false;
  };
  return { problem, send };
}

export function ProblemNotice({
  problem,
  tone = "error",
}: {
  problem: HttpProblem | null;
  tone?: "error" | "warning";
}): ReactNode {
  return problem && <Notice tone={tone}>{problemText(problem)}</Notice>;
}

interface EntryFormProps {
  action: string;
  problem: HttpProblem | null;
  onSubmit: () => Promise<void>;
  /** Fields that come before the player's name. */
  children?: ReactNode;
}

/** The way into a league or a race. It asks for a name, since friends must know who is who. */
export function EntryForm({ action, problem, onSubmit, children }: EntryFormProps): ReactNode {
  const name = useStore(playerName, null);
  const [draft, setDraft] = useState<string | null>(null);
  const [nameProblem, setNameProblem] = useState<HttpProblem | null>(null);
  useEffect(() => void loadPlayerName(), []);

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const renamed = draft?.trim() && draft !== name ? await renamePlayer(draft) : null;
    if (renamed?.ok === false) setNameProblem(renamed.error);
    else await onSubmit();
  }

  return (
    <form onSubmit={(event) => void submit(event)} className="flex flex-col gap-3">
      {children}
      <TextField
        label={t("your-name")}
        dir="auto"
        autoComplete="nickname"
        value={draft ?? name ?? ""}
        onChange={(event) => {
          setDraft(event.target.value);
          setNameProblem(null);
        }}
        error={nameProblem && problemText(nameProblem)}
        hint={t(name ? "name-hint" : "no-name-hint")}
      />
      <ProblemNotice problem={problem} />
      <Button type="submit" variant="primary" className="sm:self-start">
        {action}
      </Button>
    </form>
  );
}

/** Why others cannot use this page's address, if they cannot. */
export function addressWarning(): string | undefined {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) ? t("local-link") : undefined;
}

interface InvitationProps {
  path: string;
  /** Comes before the link. */
  quickWay?: ReactNode;
  children: ReactNode;
}

export function Invitation({ path, quickWay, children }: InvitationProps): ReactNode {
  const link = location.origin + path;
  return (
    <Panel title={t("invite")}>
      {quickWay}
      <p className="-mt-1 mb-3 text-muted">{children}</p>
      <div className="flex flex-wrap items-start gap-3">
        <TextField
          readOnly
          label={t("link")}
          value={link}
          className="min-w-0 flex-1 basis-64"
          hint={addressWarning()}
          onFocus={(event) => event.target.select()}
        />
        <CopyButton
          share
          label={t("share-link")}
          text={() => link}
          className="max-sm:grow sm:mt-6"
        />
      </div>
    </Panel>
  );
}

interface UnavailableProps {
  room: "league" | "race";
  problem: HttpProblem | null;
}

/** The page of a league or a race that is loading, out of reach or gone. */
export function Unavailable({ room, problem }: UnavailableProps): ReactNode {
  const isGone = problem !== null && !isTemporary(problem);
  return (
    <Page title={t(isGone ? "no-such-room" : "room", { room })} place={`/${room}`}>
      <ProblemNotice tone="warning" problem={problem} />
      {!problem && <p role="status">{common("loading")}</p>}
      {isGone && (
        <ButtonLink href={`/${room}`} variant="primary" className="self-start">
          {t("your-rooms", { room })}
        </ButtonLink>
      )}
    </Page>
  );
}
