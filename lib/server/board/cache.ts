import { isClosed, type StoredDaily } from "@/lib/server/daily/store";
import { CONNECTION_LOST } from "@/lib/server/db/driver";
import { subscribe } from "@/lib/server/db/subscriptions";
import { prepare, type Prepared } from "@/lib/server/http/answers";
import { processWide } from "@/lib/server/processWide";
import { type PageQuery, readPage } from "./page";

/** The triggers on Result publish a board's date here whenever it changes. */
const BOARD_CHANGED = "board";
const MAX_PAGES = 200;

// Only a copy: every instance drops a board's pages when the database says that it changed.
const pages = processWide("boardPages", () => {
  subscribe(BOARD_CHANGED, (date) => forgetPages(date ?? ""));
  subscribe(CONNECTION_LOST, () => forgetPages());
  return new Map<string, Promise<Prepared>>();
});

export function cachedPage(daily: StoredDaily, query: PageQuery): Promise<Prepared> {
  const closed = isClosed(daily);
  const { sort, noHints, serverTimed, limit, cursor } = query;
  const key = [daily.date, closed, sort, noHints, serverTimed, limit, cursor].join();
  const page = pages.get(key) ?? load(key, readPage(daily.date, closed, query).then(prepare));
  // A Map keeps its order of insertion, so the least lately used is first.
  pages.delete(key);
  pages.set(key, page);
  if (pages.size > MAX_PAGES) pages.delete(pages.keys().next().value!);
  return page;
}

/** For the instance that wrote, which may answer again before its own notification arrives. */
export function forgetPages(date = ""): void {
  for (const key of pages.keys()) if (key.startsWith(date)) pages.delete(key);
}

function load(key: string, page: Promise<Prepared>): Promise<Prepared> {
  page.catch(() => pages.delete(key));
  return page;
}
