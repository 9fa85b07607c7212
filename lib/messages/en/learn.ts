import { catalogue } from "@/lib/messages/catalogue";

/** The list of lessons, and what stands around a lesson or a puzzle. */
export const t = catalogue("learn", {
  title: "Lessons",
  lead: "Learn by playing, on the real table.",
  technique: "Technique",
  done: "Done",
  step: "Step {step, number} of {steps, number}",
  next: "Next",
  "try-again": "Try again",
  "next-lesson": "Next lesson",
  "to-puzzles": "Try the puzzles",
  "easy-deal": "Play an Easy deal",
  "no-such-lesson": "There is no such lesson. These are the ones there are.",
});
