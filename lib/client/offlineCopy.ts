/** Registers the service worker, once the page has what it needs itself. Plain HTTP has none. */
export function installOfflineCopy(): void {
  if (process.env.NODE_ENV !== "production") return;
  if (document.readyState === "complete") void register();
  else addEventListener("load", () => void register(), { once: true });
}

async function register(): Promise<void> {
  try {
    await navigator.serviceWorker.register(
      `/serwist/sw.js?language=${document.documentElement.lang}`,
      { scope: "/" },
    );
  } catch {
    // Everything works without it, for as long as the server answers.
  }
}
