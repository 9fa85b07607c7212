/**
 * One value for the whole process. Next bundles routes and instrumentation apart, and the launcher
 * is a third bundle, so a module's own variables exist several times.
 */
export function processWide<T>(name: string, create: () => T): T {
  const values = globalThis as unknown as Record<symbol, T | undefined>;
  return (values[Symbol.for(`faceup.${name}`)] ??= create());
}
