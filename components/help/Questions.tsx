import type { ReactNode } from "react";

const QUESTIONS: readonly [question: string, answer: string][] = [
  [
    "Can every deal be won?",
    "Every deal that Faceup chooses for you has been won by its solver first. A few numbered deals, such as #11982, cannot be won. If you ask for one, you are told before you start.",
  ],
  [
    "Why won’t this run move?",
    "A run really moves one card at a time, through the free cells and empty columns, so it needs room. The line under the table says how many cards you can move now.",
  ],
  [
    "Why didn’t that card go up by itself?",
    "A lower card might still need it to rest on. Tap it twice to send it up anyway.",
  ],
  [
    "What does a hint do?",
    "It shows the first move of a complete win from where you are. If there is no win left, it says so for free, and offers to take you back to where there was one.",
  ],
  [
    "Can I stop in the middle of the daily?",
    "Yes. Close the page or switch games, and it waits with its clock stopped. Only End gives it up.",
  ],
  [
    "Does it work offline?",
    "After one visit, practice does, and so does a daily that you have opened. Its result is sent when you are connected again. Opening the page with no connection needs an address that starts with https.",
  ],
  [
    "Can the leaderboard be trusted?",
    "Each ranked result is a legal win of that deal, replayed by the server. Nobody can tell whether it was rehearsed, or whether a solver helped.",
  ],
  [
    "Do I need an account?",
    "No. Your games are kept on this device. An account only carries them to your other devices, and Statistics can save them to a file instead.",
  ],
];

export function Questions(): ReactNode {
  return (
    <div>
      {QUESTIONS.map(([question, answer]) => (
        <details key={question} className="border-t border-line">
          <summary className="py-2.5 font-semibold">{question}</summary>
          <p className="pb-3 text-muted">{answer}</p>
        </details>
      ))}
    </div>
  );
}
