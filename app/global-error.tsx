"use client";

import type { ReactNode } from "react";
import type { t as crash } from "@/lib/messages/en/crash";
import "./globals.css";

/** This page's script shares nothing with the others, and a second translator would weigh on all. */
function t(code: keyof typeof crash.compiled): string {
  return (globalThis.faceupWords?.sections.crash?.[code] as string | undefined) ?? code;
}

/** Takes the place of a page or layout that crashes. Every page brings it, so it works offline. */
export default function CrashPage(): ReactNode {
  return (
    <html lang={globalThis.faceupWords?.language}>
      <body>
        <title>{t("title")}</title>
        <main role="alert" className="crash felt">
          <h1>{t("title")}</h1>
          <p>{t("text")}</p>
          <a href="/">{t("back")}</a>
          <button onClick={() => location.reload()}>{t("reload")}</button>
          <a href="/help#trouble">{t("report")}</a>
        </main>
      </body>
    </html>
  );
}
