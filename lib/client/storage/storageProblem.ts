import { createStore } from "@/lib/client/store";

export const STORAGE_PROBLEMS = {
  full: "This device's storage is full. You can play on, but new moves are kept only until you close this page.",
  blocked:
    "This browser is not letting Faceup save. You can play on, but games are kept only until you close this page.",
  newer:
    "Your games were saved by a newer Faceup, and are untouched. Reload this page to get them back. Until then, games are kept only while this page is open.",
  damaged: "A saved game could not be read, and was set aside. Your other games are safe.",
};

/** Words for the player, or null while saving works. */
export const storageProblem = createStore<string | null>(null);

export function reportStorageError(error: unknown): void {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") storageProblem.set(STORAGE_PROBLEMS.full);
  else storageProblem.set(STORAGE_PROBLEMS[name === "VersionError" ? "newer" : "blocked"]);
}
