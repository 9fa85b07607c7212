import type { ReactNode } from "react";
import { Segmented, TextField } from "@/components/ui/fields";
import type { Race } from "@/lib/api/race";
import { gradesAt } from "@/lib/api/raceGrades";
import { GAME_CELL_COUNTS, type Level, SUIT_COUNTS } from "@/lib/engine/rules";
import { t } from "@/lib/messages/en/races";
import { formatNumber } from "@/lib/messages/format";

export interface DealDraft extends Pick<Level, "cells" | "suits"> {
  readonly dealing: Race["dealing"];
  /** As typed. */
  readonly number: string;
}

/** The body that asks the server for it. */
export function dealRequest({ cells, suits, dealing, number }: DealDraft): object {
  if (dealing === "number") return { cells, suits, deal: number };
  return { cells, suits, grade: dealing === "any" ? null : dealing };
}

interface DealFieldsProps {
  draft: DealDraft;
  /** Only a host chooses more than the cells and the suits. */
  hosted: boolean;
  onChange: (draft: DealDraft) => void;
}

export function DealFields({ draft, hosted, onChange }: DealFieldsProps): ReactNode {
  function change(changes: Partial<DealDraft>): void {
    const next = { ...draft, ...changes };
    onChange(dealingsAt(next).includes(next.dealing) ? next : { ...next, dealing: "any" });
  }

  return (
    <>
      <div className="grid-fit-2 gap-3">
        <Segmented
          label={t("cells")}
          options={counts(GAME_CELL_COUNTS)}
          value={draft.cells}
          onChange={(cells) => change({ cells })}
        />
        <Segmented
          label={t("suits")}
          options={counts(SUIT_COUNTS)}
          value={draft.suits}
          onChange={(suits) => change({ suits })}
        />
      </div>
      {hosted && (
        <Segmented
          label={t("deal")}
          options={dealingsAt(draft).map((value) => ({
            value,
            label: t("deal-choice", { dealing: value }),
          }))}
          value={draft.dealing}
          onChange={(dealing) => change({ dealing })}
        />
      )}
      {hosted && draft.dealing === "number" && (
        <TextField
          required
          label={t("deal-number")}
          hint={t("deal-number-hint")}
          inputMode="numeric"
          autoComplete="off"
          value={draft.number}
          onChange={(event) => change({ number: event.target.value })}
        />
      )}
    </>
  );
}

function dealingsAt(draft: DealDraft): Race["dealing"][] {
  return ["any", ...gradesAt(draft), "number"];
}

function counts<T extends number>(values: readonly T[]): { value: T; label: string }[] {
  return values.map((value) => ({ value, label: formatNumber(value) }));
}
