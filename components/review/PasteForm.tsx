import { FileUp } from "lucide-react";
import { type DragEvent, type ReactNode, useId, useRef } from "react";
import { Button } from "@/components/ui/Button";
import { Segmented } from "@/components/ui/fields";
import { Panel } from "@/components/ui/Panel";
import { SOLVER_CELL_COUNTS } from "@/lib/client/review/positionLink";
import { MODES, type Rules, SUIT_COUNTS } from "@/lib/engine/rules";
import { MODE_NAMES } from "@/lib/game/wording";
import { t } from "@/lib/messages/en/solver";

interface PasteFormProps {
  text: string;
  rules: Rules;
  onText: (text: string) => void;
  onRules: (rules: Rules) => void;
  onFile: (file: File) => void;
  onSolve: () => void;
}

export function PasteForm(props: PasteFormProps): ReactNode {
  const { text, rules, onText, onRules, onFile, onSolve } = props;
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const numbers = <T extends number>(values: readonly T[]): { value: T; label: string }[] =>
    values.map((value) => ({ value, label: String(value) }));

  function drop(event: DragEvent): void {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    onFile(file);
  }

  return (
    <Panel>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSolve();
        }}
        onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
        onDrop={drop}
        className="grid grid-cols-1 gap-4 md:grid-cols-[minmax(0,1fr)_20rem]"
      >
        <div className="flex flex-col">
          <label htmlFor={id} className="mb-1 text-sm font-semibold text-muted">
            {t("text-box")}
          </label>
          <textarea
            id={id}
            rows={8}
            wrap="off"
            translate="no"
            spellCheck={false}
            autoCapitalize="off"
            autoCorrect="off"
            placeholder={t("example")}
            value={text}
            onChange={(event) => onText(event.target.value)}
            onKeyDown={(event) => {
              const isWhole = /^\s*\p{Nd}{1,10}$/u.test(text) || event.ctrlKey || event.metaKey;
              if (event.key !== "Enter" || event.shiftKey || !isWhole) return;
              event.preventDefault();
              onSolve();
            }}
            className="w-full grow rounded-xl border border-edge bg-surface p-3 font-mono text-base placeholder:text-muted"
          />
        </div>
        <div className="flex flex-col gap-3">
          <Segmented
            label={t("cells")}
            options={numbers(SOLVER_CELL_COUNTS)}
            value={rules.cells}
            onChange={(cells) => onRules({ ...rules, cells })}
          />
          <div className="grid grid-cols-[2fr_3fr] gap-3">
            <Segmented
              label={t("suits")}
              options={numbers(SUIT_COUNTS)}
              value={rules.suits}
              onChange={(suits) => onRules({ ...rules, suits })}
            />
            <Segmented
              label={t("mode")}
              options={MODES.map((value) => ({ value, label: MODE_NAMES[value] }))}
              value={rules.mode}
              onChange={(mode) => onRules({ ...rules, mode })}
            />
          </div>
          <div className="mt-auto flex gap-2 *:grow">
            <Button onClick={() => picker.current!.click()}>
              <FileUp aria-hidden />
              {t("open-file")}
            </Button>
            <Button type="submit" variant="primary">
              {t("solve")}
            </Button>
          </div>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) => {
              if (target.files?.[0]) onFile(target.files[0]);
              target.value = "";
            }}
          />
        </div>
      </form>
    </Panel>
  );
}
