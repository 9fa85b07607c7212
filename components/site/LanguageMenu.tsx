"use client";

import { Languages } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import * as z from "zod/mini";
import { useSettings } from "@/components/table/useSettings";
import { fetchJson } from "@/lib/client/network/http";
import { changeSettings } from "@/lib/client/play/settings";
import { t } from "@/lib/messages/en/language";
import { COOKIE_TERMS, LANGUAGE_COOKIE, LANGUAGES } from "@/lib/messages/languages";
import type { Settings } from "@/lib/table/settings";

/** Its icon and the languages' own names can be found by somebody who cannot read the page. */
export function LanguageMenu(): ReactNode {
  const id = useId();
  const [mustWait, setMustWait] = useState(false);

  async function choose(language: Settings["language"]): Promise<void> {
    changeSettings({ language });
    document.cookie = `${LANGUAGE_COOKIE}=${language}${COOKIE_TERMS}`;
    const server = await fetchJson("/api/health", z.object({}));
    if (server.ok) location.reload();
    setMustWait(!server.ok);
  }

  return (
    <div className="flex flex-col gap-1">
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <label htmlFor={id} className="flex items-center gap-2 font-semibold">
          <Languages aria-hidden className="text-accent" /> {t("language")}
        </label>
        <select
          id={id}
          aria-describedby={`${id}-note`}
          value={useSettings().language}
          onChange={({ target }) => void choose(target.value as Settings["language"])}
          className="min-h-11 max-w-full rounded-xl border border-edge bg-surface px-2 text-base text-ink"
        >
          <option value="auto">{t("auto")}</option>
          {Object.entries(LANGUAGES).map(([language, name]) => (
            <option key={language} value={language} lang={language} translate="no">
              {name}
            </option>
          ))}
        </select>
      </div>
      <p id={`${id}-note`} aria-live="polite" className="text-sm text-muted">
        {t(mustWait ? "later" : "model-translated")}
      </p>
    </div>
  );
}
