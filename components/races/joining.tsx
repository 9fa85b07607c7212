// The ways into a race for those who are in the room: a QR code, and a short code to type.
import { type ReactNode, type SyntheticEvent, useEffect, useMemo, useState } from "react";
import { encode } from "uqr";
import { Button } from "@/components/ui/Button";
import { TextField } from "@/components/ui/fields";
import { Panel } from "@/components/ui/Panel";
import { rich } from "@/components/ui/rich";
import { Verbatim } from "@/components/ui/Verbatim";
import { type Race, raceSchema } from "@/lib/api/race";
import { formatShortCode, SHORT_CODE_LENGTH, SHORT_CODE_LIFE_MS } from "@/lib/api/shortCode";
import { fetchJson, type HttpProblem } from "@/lib/client/network/http";
import { problemText } from "@/lib/client/network/problemText";
import { t } from "@/lib/messages/en/races";

/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** An image, so that no dark theme or forced colour inverts it. */
export function QrCode({ code, className }: { code: string; className: string }): ReactNode {
  const source = useMemo(() => {
    const { size, data } = encode(`${location.origin}/race/${code}`, { border: QUIET_ZONE });
    const modules = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h${size}v${size}H0z"/><path d="${modules.join("")}"/></svg>`;
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }, [code]);
  return <img src={source} alt={t("qr-code")} className={className} />;
}

/** The code goes on working for as long as this shows it. */
export function ShortCode({ race, className }: { race: Race; className: string }): ReactNode {
  const { code, shortCode } = race;
  const hasLapsed = shortCode === null;
  useEffect(() => {
    const renew = (): void =>
      void fetchJson(`/api/races/${code}/short-code`, raceSchema, { method: "POST" });
    if (hasLapsed) renew();
    const timer = setInterval(() => !document.hidden && renew(), SHORT_CODE_LIFE_MS / 6);
    return () => clearInterval(timer);
  }, [code, hasLapsed]);
  return (
    <p
      data-short-code
      className={`min-h-lh leading-tight font-bold tracking-wider whitespace-nowrap ${className}`}
    >
      <Verbatim>{shortCode && formatShortCode(shortCode)}</Verbatim>
    </p>
  );
}

export function HowToJoin({ className }: { className: string }): ReactNode {
  return (
    <p className={className}>
      {rich(t, "how-to-join", {
        site: `${location.host}/race`,
        address: (text) => (
          <Verbatim className="inline-block font-bold wrap-anywhere">{text}</Verbatim>
        ),
      })}
    </p>
  );
}

/** `typed` is a code that came in the page's address, and is tried at once. */
export function CodeForm({ typed }: { typed: string }): ReactNode {
  const [text, setText] = useState(typed);
  const [problem, setProblem] = useState<HttpProblem | null>(null);
  useEffect(() => {
    if (typed) void goToRace(typed, "replace").then(setProblem);
  }, [typed]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    void goToRace(text, "assign").then(setProblem);
  }

  return (
    <Panel title={t("have-code")}>
      <form onSubmit={submit} className="flex flex-wrap items-start gap-3">
        <TextField
          label={t("race-code")}
          hint={t("code-hint", { length: SHORT_CODE_LENGTH })}
          error={problem && problemText(problem)}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          value={text}
          onChange={(event) => (setText(event.target.value), setProblem(null))}
          className="min-w-0 flex-1 basis-40 [&_input]:font-bold [&_input]:tracking-widest [&_input]:uppercase"
        />
        <Button type="submit" variant="primary" className="mt-6">
          {t("find")}
        </Button>
      </form>
    </Panel>
  );
}

async function goToRace(code: string, how: "assign" | "replace"): Promise<HttpProblem | null> {
  const race = await fetchJson("/api/races/find", raceSchema, { method: "POST", body: { code } });
  if (!race.ok) return race.error;
  location[how](`/race/${race.value.code}`);
  return null;
}
