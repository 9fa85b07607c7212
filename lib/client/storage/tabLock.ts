/** Runs `task` in one tab at a time. Plain HTTP has no locks, so `task` must be safe to repeat. */
export async function oneTabAtATime<T>(name: string, task: () => Promise<T>): Promise<T> {
  let begun: Promise<T> | undefined;
  // Blocked storage refuses locks too.
  await (navigator.locks as LockManager | undefined)
    ?.request(`faceup.${name}`, () => (begun = task()))
    .catch(() => null);
  return begun ?? task();
}
