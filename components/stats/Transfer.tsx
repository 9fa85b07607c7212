import { Download, Upload } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useFromHistory } from "@/components/site/useFromHistory";
import { Button } from "@/components/ui/Button";
import { Notice, Panel } from "@/components/ui/Panel";
import { rich } from "@/components/ui/rich";
import { download } from "@/lib/client/download";
import { readAttempts } from "@/lib/client/storage/attempts";
import {
  exportHistory,
  type Imported,
  importHistory,
  readUncounted,
} from "@/lib/client/storage/historyTransfer";
import { t } from "@/lib/messages/en/transfer";
import { formatSentences } from "@/lib/messages/format";

interface Message {
  tone: "info" | "warning" | "error";
  text: string;
  busy?: true;
}

/** Export and import of the whole history, as one file. */
export function Transfer({ count }: { count: number }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState<Message | null>(null);
  const uncounted = useFromHistory("uncounted", readUncounted);
  const attempts = useFromHistory("attempts", readAttempts);

  async function save(): Promise<void> {
    setMessage({ tone: "info", text: t("exporting"), busy: true });
    download(`faceup-${new Date().toISOString().slice(0, 10)}.json`, await exportHistory());
    setMessage({ tone: "info", text: t("exported", { count, attempts: attempts?.length ?? 0 }) });
  }

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
    if (!file) return;
    const imported = await importHistory(file, (share) =>
      setMessage({
        tone: "info",
        text: t("importing", { percent: 10 * Math.floor(10 * share) }),
        busy: true,
      }),
    );
    if (imported.ok) setMessage(describe(imported.value));
    else setMessage({ tone: "error", text: t("unchanged", { cause: imported.error }) });
  }

  return (
    <Panel title={t("title")}>
      <p className="text-muted">
        {rich(t, "about", {
          link: (text) => (
            <a className="link" href="/account">
              {text}
            </a>
          ),
        })}
      </p>
      <div className="mt-3 flex flex-wrap gap-3">
        <Button
          disabled={count === 0 && !uncounted?.length && !attempts?.length}
          onClick={() => void (message?.busy ?? save())}
        >
          <Download aria-hidden /> {t("export")}
        </Button>
        <Button onClick={() => message?.busy ?? picker.current?.click()}>
          <Upload aria-hidden /> {t("import")}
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

function describe({ added, known, attempts, newer, faults }: Imported): Message {
  const [first] = faults;
  const sentences = [
    t("added", { count: added }),
    known > 0 && t("known", { count: known }),
    attempts > 0 && t("attempts-added", { count: attempts }),
    newer > 0 && t("newer", { count: newer }),
    first && t("unread", { count: faults.length, place: first.place, cause: first.error }),
  ];
  return {
    tone: faults.length > 0 ? "warning" : "info",
    text: formatSentences(sentences),
  };
}
