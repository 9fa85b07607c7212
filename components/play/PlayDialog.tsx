import {
  Flag,
  Hash,
  type LucideIcon,
  Pause,
  Redo2,
  RotateCcw,
  Settings,
  Shuffle,
} from "lucide-react";
import type { ReactNode } from "react";
import { LanguageMenu } from "@/components/site/LanguageMenu";
import { SiteMap } from "@/components/site/navigation";
import { useSettings } from "@/components/table/useSettings";
import { Button } from "@/components/ui/Button";
import { Switch } from "@/components/ui/controls";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Dialog } from "@/components/ui/Dialog";
import { changeSettings } from "@/lib/client/play/settings";
import { canVibrate } from "@/lib/client/play/sound";
import { canSolve, solverFaultText } from "@/lib/client/solverFault";
import { MODES } from "@/lib/engine/rules";
import { KINDS } from "@/lib/game/kinds";
import { MODE_NAMES } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/dialogs";
import { t as table } from "@/lib/messages/en/table";
import type { GameSession } from "@/lib/session/session";
import type { Snapshot } from "@/lib/session/snapshot";
import type { GameCommand } from "@/lib/table/controls";
import { BELONGS_TO, type SettingOwner } from "@/lib/table/settingOwners";
import type { Commands } from "./Bars";
import { SettingChoice } from "./SettingChoice";

export type DialogName = "menu" | "settings" | "end" | "restart" | "advice";

interface PlayDialogProps {
  name: DialogName;
  session: GameSession;
  painted: Snapshot;
  offers: Commands;
  run: (command: GameCommand) => void;
  onClose: () => void;
}

/** The dialogs of any game, fetched together. */
export function PlayDialog(props: PlayDialogProps): ReactNode {
  const { name, session, painted, onClose } = props;
  switch (name) {
    case "menu":
      return <Menu {...props} />;
    case "settings":
      return <SettingsDialog {...props} />;
    case "advice":
      return <AdviceDialog {...props} />;
    case "end":
    case "restart": {
      const ends = name === "end";
      return (
        <ConfirmDialog
          title={ends ? t("end-question") : t("restart-question")}
          confirm={ends ? t("end-game") : table("restart")}
          cancel={t("keep-playing")}
          onConfirm={() => {
            onClose();
            session.dispatch({ type: name });
          }}
          onClose={onClose}
        >
          {ends ? t("end-warning", { kind: painted.game.log.kind }) : t("restart-warning")}
        </ConfirmDialog>
      );
    }
  }
}

const menu = (): [GameCommand, string, LucideIcon][] => [
  ["redo", t("redo"), Redo2],
  ["pause", t("pause"), Pause],
  ["restart", table("restart"), RotateCcw],
  ["newDeal", table("new-deal"), Shuffle],
  ["dealByNumber", t("deal-by-number"), Hash],
  ["end", t("end-game"), Flag],
  ["settings", t("settings"), Settings],
];

/** Every other clock stops under a dialog, so one that cannot has to say so. */
function ClockWarning({ painted }: Pick<PlayDialogProps, "painted">): ReactNode {
  const runs = painted.game.state.status === "playing" && !KINDS[painted.game.log.kind].pause;
  return runs && <p className="-mt-2 mb-3 text-sm text-muted">{t("clock-runs")}</p>;
}

function Menu({ painted, offers, run, onClose }: PlayDialogProps): ReactNode {
  return (
    <Dialog title={table("menu")} onClose={onClose}>
      <ClockWarning painted={painted} />
      <div className="grid-fit-2 gap-2">
        {menu()
          .filter(([command]) => offers[command] !== undefined)
          .map(([command, label, Icon]) => (
            <Button
              key={command}
              disabled={!offers[command]}
              className="min-h-12 justify-start! px-3! text-left! leading-tight odd:last:col-span-full"
              onClick={() => {
                onClose();
                run(command);
              }}
            >
              <Icon aria-hidden className="text-accent" />
              {label}
            </Button>
          ))}
      </div>
      <SiteMap />
    </Dialog>
  );
}

const SWITCHES = [
  ["largePrint", "large-print"],
  ["fourColours", "four-colours"],
  ["leftHanded", "left-handed"],
  ["cellsBelow", "cells-below"],
  ["sound", "sound"],
  ["vibration", "vibration"],
  ["hideClock", "hide-clock"],
  ["warnings", "warnings"],
] as const;

function SettingsDialog({ painted, onClose }: PlayDialogProps): ReactNode {
  const labelOf = (value: string): string => t("choice", { value });
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <ClockWarning painted={painted} />
      <LanguageMenu />
      <hr className="my-4 border-line" />
      <SettingsOf owner="device">
        <SettingChoice name="theme" label={t("theme")} labelOf={labelOf} />
        <SettingChoice name="animation" label={t("animation")} labelOf={labelOf} />
      </SettingsOf>
      <hr className="my-4 border-line" />
      <SettingsOf owner="account">
        {MODES.map((mode) => {
          const named = { mode: MODE_NAMES[mode] };
          return (
            <div key={mode} className="mb-1 flex flex-col gap-3">
              <SettingChoice
                name={`${mode}AutoPlay`}
                label={t("auto-play", named)}
                labelOf={labelOf}
                note={t("auto-play-cost", { mode })}
              />
              <SettingChoice name={`${mode}Tap`} label={t("tap", named)} labelOf={labelOf} />
            </div>
          );
        })}
      </SettingsOf>
    </Dialog>
  );
}

/** The switches that belong to `owner`, and then its other settings. */
function SettingsOf(props: { owner: SettingOwner; children: ReactNode }): ReactNode {
  const { owner, children } = props;
  const settings = useSettings();
  const switches = SWITCHES.filter(
    ([name]) => BELONGS_TO[name] === owner && (name !== "vibration" || canVibrate()),
  );
  return (
    <section className="flex flex-col gap-3">
      <div>
        <h3 className="font-display text-lg font-semibold">{t("settings-of", { owner })}</h3>
        <p className="mb-1 text-sm text-muted">{t("settings-about", { owner })}</p>
        {switches.map(([name, code]) => (
          <Switch
            key={name}
            label={t(code)}
            checked={settings[name]}
            onChange={(checked) => changeSettings({ [name]: checked })}
          />
        ))}
      </div>
      {children}
    </section>
  );
}

/** What a hint says when it has no move to show. None of it costs anything until it is taken up. */
function AdviceDialog({ session, painted, onClose }: PlayDialogProps): ReactNode {
  const [title, text, offer] = wordsFor(painted.advice);
  const type = painted.advice?.type === "lost" ? "retreat" : "hint";
  return (
    <Dialog sudden title={title} onClose={onClose}>
      <p className="text-muted">{text}</p>
      <div className="mt-5 grid-fit-2 gap-3">
        <Button onClick={onClose}>{t("keep-playing")}</Button>
        {offer && (
          <Button data-autofocus variant="primary" onClick={() => session.dispatch({ type })}>
            {offer}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function wordsFor(advice: Snapshot["advice"]): [title: string, text: string, offer?: string] {
  if (advice?.type === "undecided")
    return [t("undecided"), t("undecided-text"), t("keep-searching")];
  if (advice?.type !== "lost")
    return [t("no-hint"), solverFaultText(), canSolve() ? t("try-again") : undefined];
  const { undos } = advice;
  if (undos === null) return [t("lost"), t("no-way-back")];
  if (advice.unasked)
    return [t("warning", { undos }), t("warning-text"), t("take-back", { undos })];
  return [t("lost"), t("way-back", { undos }), t("retreat", { undos })];
}
