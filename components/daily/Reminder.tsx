import { BellRing } from "lucide-react";
import { type ReactNode, type SyntheticEvent, useState } from "react";
import { Button } from "@/components/ui/Button";
import { TextField } from "@/components/ui/fields";
import { reminderFile } from "@/lib/client/daily/reminder";
import { download } from "@/lib/client/download";
import { t } from "@/lib/messages/en/daily";

export function Reminder(): ReactNode {
  // People tend to play at the same hour.
  const [time, setTime] = useState(() => `${String(new Date().getHours()).padStart(2, "0")}:00`);
  const [saved, setSaved] = useState(false);

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    const entry = reminderFile(location.origin, time, new Date());
    download("faceup-daily.ics", new Blob([entry], { type: "text/calendar" }));
    setSaved(true);
  }

  return (
    <details className="mt-1">
      <summary className="flex min-h-11 items-center justify-center gap-2 rounded-xl font-semibold text-accent hover:bg-accent-soft">
        <BellRing aria-hidden className="size-[1.15em] shrink-0" /> {t("remind")}
      </summary>
      <form onSubmit={save} className="mx-auto mt-1 grid-fit-2 max-w-md items-end gap-2">
        <TextField
          required
          type="time"
          label={t("time")}
          value={time}
          onChange={(event) => setTime(event.target.value)}
        />
        <Button type="submit">{t("download")}</Button>
        <p role="status" className="col-span-full text-sm text-muted">
          {t(saved ? "reminder-saved" : "reminder-note")}
        </p>
      </form>
    </details>
  );
}
