// The controls that run a race, for its own page and for the projector's.
import { X } from "lucide-react";
import { type ComponentProps, type ReactNode, type SyntheticEvent, useState } from "react";
import * as z from "zod/mini";
import { ProblemNotice, type Requester, useRequest } from "@/components/rooms/entrance";
import { refresh, usePolling } from "@/components/site/useData";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Switch } from "@/components/ui/controls";
import { Dialog } from "@/components/ui/Dialog";
import { Panel } from "@/components/ui/Panel";
import {
  type HostView,
  hostViewSchema,
  MIN_RACERS,
  type Race,
  type Racer,
  raceSchema,
} from "@/lib/api/race";
import { t } from "@/lib/messages/en/races";
import { type DealDraft, DealFields, dealRequest } from "./DealFields";
import { dealText } from "./progress";

/** Null for anybody but the race's host, and undefined until the server has said. */
export function useHosting(race: Race | null): HostView | null | undefined {
  const url = race?.host ? `/api/races/${race.code}/host` : null;
  const { value, problem } = usePolling(url, hostViewSchema, 0);
  return url && !value && !problem ? undefined : value;
}

/** The change comes by the stream, to all at once. */
const awaitNews = (): void => undefined;

interface ControlProps extends ComponentProps<typeof Button> {
  race: Race;
  send: Requester["send"];
}

export function StartButton({ race, send, ...look }: ControlProps): ReactNode {
  // A deal of a chosen grade can take some seconds to find.
  const [dealing, setDealing] = useState(false);
  async function start(): Promise<void> {
    setDealing(true);
    await send(`POST /api/races/${race.code}/start`, raceSchema, awaitNews);
    setDealing(false);
  }
  return (
    <Button {...look} disabled={race.racers.length < MIN_RACERS} onClick={() => void start()}>
      {t(dealing ? "shuffling" : "start")}
    </Button>
  );
}

export function EndButton({ race, send, ...look }: ControlProps): ReactNode {
  const end = (): void => void send(`POST /api/races/${race.code}/end`, raceSchema, awaitNews);
  return <Confirmed action="end" onConfirm={end} {...look} />;
}

/** The next lobby opens in the same view, a projector's or not. */
export function RematchButton({ race, send, ...look }: ControlProps): ReactNode {
  const visit = ({ code }: Race): void => location.assign(`/race/${code}${location.search}`);
  const rematch = (): void => void send(`POST /api/races/${race.code}/rematch`, raceSchema, visit);
  return (
    <Button {...look} onClick={rematch}>
      {t("rematch")}
    </Button>
  );
}

export function RemoveButton(props: ControlProps & { racer: Racer }): ReactNode {
  const { race, racer, send, className } = props;
  const url = `/api/races/${race.code}/racers/${racer.id}` as const;
  return (
    <button
      type="button"
      aria-label={t("remove", { name: racer.name })}
      onClick={() => void send(`DELETE ${url}`, z.null(), awaitNews)}
      className={`grid shrink-0 place-items-center rounded-full hover:bg-black/15 ${className}`}
    >
      <X aria-hidden className="size-[1em]" />
    </button>
  );
}

export function HostPanel({ race, hosting }: { race: Race; hosting: HostView }): ReactNode {
  const { problem, send } = useRequest();
  const [choosing, setChoosing] = useState(false);
  const url = `/api/races/${race.code}` as const;
  const cancel = (): void => void send(`DELETE ${url}`, z.null(), () => location.assign("/race"));
  return (
    <Panel title={t("your-race")}>
      <div className="flex flex-col gap-2">
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
          <p className="font-medium">{dealText(race, hosting.deal)}</p>
          <Button onClick={() => setChoosing(true)}>{t("change-deal")}</Button>
        </div>
        <Switch
          label={t("lock")}
          checked={race.locked}
          onChange={(locked) => void send(`PATCH ${url}`, raceSchema, awaitNews, { locked })}
        />
        <ProblemNotice problem={problem} />
        <Confirmed action="cancel" className="self-start" onConfirm={cancel} />
      </div>
      {choosing && <DealDialog {...{ race, hosting }} onClose={() => setChoosing(false)} />}
    </Panel>
  );
}

function DealDialog(props: { race: Race; hosting: HostView; onClose: () => void }): ReactNode {
  const { race, hosting, onClose } = props;
  const { problem, send } = useRequest();
  const number = String(hosting.deal ?? "");
  const [draft, setDraft] = useState<DealDraft>({ ...race.rules, dealing: race.dealing, number });
  const url = `/api/races/${race.code}` as const;

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const done = (): void => (refresh(`${url}/host`), onClose());
    void send(`PUT ${url}/deal`, raceSchema, done, dealRequest(draft));
  }

  return (
    <Dialog title={t("change-deal")} onClose={onClose}>
      <form onSubmit={submit} className="flex flex-col gap-3">
        <DealFields hosted draft={draft} onChange={setDraft} />
        <ProblemNotice problem={problem} />
        <Button type="submit" variant="primary">
          {t("use-deal")}
        </Button>
      </form>
    </Dialog>
  );
}

const QUESTIONS = {
  end: ["end-question", "end-warning"],
  cancel: ["cancel-question", "cancel-warning"],
} as const;

interface ConfirmedProps extends ComponentProps<typeof Button> {
  action: keyof typeof QUESTIONS;
  onConfirm: () => void;
}

function Confirmed({ action, onConfirm, ...look }: ConfirmedProps): ReactNode {
  const [question, warning] = QUESTIONS[action];
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...look} onClick={() => setAsking(true)}>
        {t(action)}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t(question)}
          confirm={t(action)}
          cancel={t("keep-race")}
          onConfirm={() => (setAsking(false), onConfirm())}
          onClose={() => setAsking(false)}
        >
          {t(warning)}
        </ConfirmDialog>
      )}
    </>
  );
}
