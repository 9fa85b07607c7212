/// <reference lib="webworker" />
import { type PrecacheEntry, Serwist } from "serwist";

declare const self: ServiceWorkerGlobalScope & { __SW_MANIFEST: PrecacheEntry[] };

/** How long a poor connection may hold up a page that is already on the device. */
const PATIENCE_MS = 1500;

const languageOf = (worker: string): string => new URL(worker).searchParams.get("language") ?? "en";
const language = languageOf(self.location.href);

/** One language's words. Pages keep their addresses in every language, so they are fetched anew. */
const entries = self.__SW_MANIFEST
  .filter(({ url }) => !url.startsWith("/words/") || url.startsWith(`/words/${language}.`))
  .map((entry) =>
    entry.url.startsWith("/_next/")
      ? entry
      : { ...entry, revision: `${entry.revision}.${language}` },
  );

// It holds the build's own files and nothing else, so no answer of the API is ever kept here.
// There is no skipWaiting: an open game keeps the files of its version until it is closed.
const serwist = new Serwist({
  precacheEntries: entries,
  clientsClaim: true,
  precacheOptions: {
    ignoreURLParametersMatching: [/./],
    plugins: [
      {
        // A worker reads its settings from its own address, which a stored response would replace.
        handlerWillRespond: ({ request, response }) =>
          request.destination === "worker" ? new Response(response.body, response) : response,
      },
    ],
  },
});

self.addEventListener("install", (event) => void serwist.handleInstall(event));
self.addEventListener("activate", (event) => void serwist.handleActivate(event));
self.addEventListener("fetch", (event) => {
  // /deal/617 is the shell at /deal.
  const shell = `/${new URL(event.request.url).pathname.split("/")[1]}`;
  const isPage = event.request.mode === "navigate" && serwist.getPrecacheKeyForUrl(shell);
  if (isPage) event.respondWith(openPage(event.request, shell));
  else if (shell === "/words") event.respondWith(openWords(event.request));
  else serwist.handleFetch(event);
});

/** The server's page comes first, so that a new version arrives with the next page opened. */
async function openPage(request: Request, shell: string): Promise<Response> {
  const fetching = fetch(request).catch(() => Response.error());
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const fresh = await Promise.race([fetching, timeout]);
  if (fresh && fresh.type !== "error" && fresh.status < 500) return fresh;
  return (await inNewLanguage(shell)) ?? (await serwist.matchPrecache(shell)) ?? fetching;
}

/** After a change of language, the worker that waits to take over has stored this version's page. */
function inNewLanguage(shell: string): Promise<Response | undefined> | undefined {
  const { waiting } = self.registration;
  const key = serwist.getPrecacheKeyForUrl(shell)!;
  return waiting ? caches.match(key.replace(/[^.]+$/, languageOf(waiting.scriptURL))) : undefined;
}

/** Whichever worker stored them. Their address changes with their content. */
async function openWords(request: Request): Promise<Response> {
  return (
    (await caches.match(request.url, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request)
  );
}
