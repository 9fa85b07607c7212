import { Download, Upload } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { Panel } from "@/components/ui/Panel";
import { download } from "@/lib/client/storage/download";
import { exportHistory, type Imported, importHistory } from "@/lib/client/storage/historyTransfer";
import { counted } from "@/lib/game/wording";

interface Message {
  tone: "info" | "warning" | "error";
  text: string;
  busy?: true;
}

/** Export and import of the whole history, as one file. */
export function Transfer({ count }: { count: number }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState<Message | null>(null);

  async function save(): Promise<void> {
    setMessage({ tone: "info", text: "Gathering your games…", busy: true });
    download(`faceup-${new Date().toISOString().slice(0, 10)}.json`, await exportHistory());
    setMessage({ tone: "info", text: `Exported ${counted(count, "game")}.` });
  }

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
    if (!file) return;
    const imported = await importHistory(file, (share) =>
      setMessage({ tone: "info", text: `Importing… ${10 * Math.floor(10 * share)}%`, busy: true }),
    );
    if (imported.ok) setMessage(describe(imported.value));
    else setMessage({ tone: "error", text: `${imported.error} Nothing was changed.` });
  }

  return (
    <Panel title="Keep your games">
      <p className="text-muted">
        Your games are stored in this browser, which may clear them if you stay away. Export them as
        a file to keep or to move, or{" "}
        <a className="link" href="/account">
          sign in
        </a>{" "}
        to sync them. Importing only adds the games that are missing.
      </p>
      <div className="mt-3 flex flex-wrap gap-3">
        <Button disabled={count === 0} onClick={() => void (message?.busy ?? save())}>
          <Download aria-hidden /> Export
        </Button>
        <Button onClick={() => message?.busy ?? picker.current?.click()}>
          <Upload aria-hidden /> Import
        </Button>
        <input ref={picker} hidden type="file" onChange={(event) => void load(event.target)} />
      </div>
      {message && (
        <Notice tone={message.tone} className="mt-3 wrap-anywhere">
          {message.text}
        </Notice>
      )}
    </Panel>
  );
}

function describe({ added, known, faults }: Imported): Message {
  const sentences = [
    added > 0 ? `Added ${counted(added, "game")}.` : "No games were added.",
    known > 0 && `${counted(known, "game was", "games were")} here already.`,
    faults.length > 0 && `${counted(faults.length, "game")} could not be read. ${faults[0]}.`,
  ];
  return {
    tone: faults.length > 0 ? "warning" : "info",
    text: sentences.filter(Boolean).join(" "),
  };
}
