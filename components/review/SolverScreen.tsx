"use client";

import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Notice } from "@/components/ui/Notice";
import { Select } from "@/components/ui/Select";
import { lockedDaily } from "@/lib/client/daily/dailyLock";
import { rulesInQuery } from "@/lib/client/review/positionLink";
import { type Rules, STANDARD_RULES } from "@/lib/engine/rules";
import { type PastedGame, readPastedGames } from "@/lib/notation/pastedGames";
import { decodeText } from "@/lib/notation/plainText";
import { DailyLocked } from "./DailyLocked";
import { PasteForm } from "./PasteForm";
import { SolvedPosition } from "./SolvedPosition";

/** The page reads on its main thread, so it takes less than the command line does. */
const MAX_PASTE_BYTES = 500_000;
const TOO_LONG = "This page takes up to 500 kB of text";

type Answer =
  | { readonly error: string }
  | {
      readonly games: PastedGame[];
      readonly chosen: number;
      readonly locked: string | null;
      readonly serial: number;
    };

export function SolverScreen(): ReactNode {
  const [text, setText] = useState("");
  const [rules, setRules] = useState<Rules>(STANDARD_RULES);
  const [answer, setAnswer] = useState<Answer | null>(null);
  const latest = useRef(0);
  const answerBox = useRef<HTMLDivElement>(null);

  async function choose(games: PastedGame[], chosen: number): Promise<void> {
    const serial = ++latest.current;
    const { position, number } = games[chosen]!;
    const locked = number === undefined ? await lockedDaily(position) : null;
    if (serial === latest.current) setAnswer({ games, chosen, locked, serial });
  }

  function refuse(error: string): void {
    latest.current++;
    setAnswer({ error });
  }

  function solve(source: string, under: Rules): void {
    setText(source);
    setRules(under);
    if (source.length > MAX_PASTE_BYTES) return refuse(TOO_LONG);
    const games = readPastedGames(source, under);
    if (games.ok) void choose(games.value, 0);
    else refuse(games.error);
  }

  function open(file: File): void {
    if (file.size > MAX_PASTE_BYTES) return refuse(TOO_LONG);
    file.arrayBuffer().then(
      (bytes) => solve(decodeText(new Uint8Array(bytes)), rules),
      () => refuse(`${file.name} cannot be read`),
    );
  }

  const followLink = useEffectEvent(() => {
    const query = new URLSearchParams(location.search);
    const source = query.get("board") ?? query.get("deal");
    const linked = rulesInQuery(query);
    if (!linked.ok) refuse(linked.error);
    else if (source !== null) solve(source, linked.value);
  });
  useEffect(() => queueMicrotask(() => followLink()), []);

  // Focus leaves the text box, so that the arrow keys step through the line.
  useEffect(() => {
    if (!answer) return;
    const isPosition = "games" in answer;
    if (isPosition && !answerBox.current!.contains(document.activeElement))
      answerBox.current!.focus({ preventScroll: true });
    answerBox.current!.scrollIntoView({ block: isPosition ? "start" : "nearest" });
  }, [answer]);

  return (
    <>
      <PasteForm
        {...{ text, rules }}
        onText={setText}
        onRules={setRules}
        onFile={open}
        onSolve={() => solve(text, rules)}
      />
      <div
        ref={answerBox}
        tabIndex={-1}
        className="flex scroll-my-3 flex-col gap-3 outline-none has-[section]:min-h-[calc(100dvh-6rem)]"
      >
        {answer && "error" in answer && <Notice tone="error">{answer.error}.</Notice>}
        {answer && "games" in answer && (
          <>
            {answer.games.length > 1 && (
              <Select
                label={`${answer.games.length} solutions`}
                options={answer.games.map(({ number }, index) => ({
                  value: String(index),
                  label: number ? `Deal #${number}` : `Position ${index + 1}`,
                }))}
                value={String(answer.chosen)}
                onChange={(index) => void choose(answer.games, Number(index))}
              />
            )}
            {answer.locked ? (
              <DailyLocked date={answer.locked} />
            ) : (
              <SolvedPosition key={answer.serial} {...answer.games[answer.chosen]!} />
            )}
          </>
        )}
      </div>
    </>
  );
}
