import { acceptedResultsSchema, MAX_ASKED_DAYS } from "@/lib/api/results";
import { fetchJson, type HttpProblem } from "@/lib/client/network/http";
import { announceChange } from "@/lib/client/storage/changes";
import { transact } from "@/lib/client/storage/database";
import { acceptResult, doubtfulDays } from "@/lib/client/storage/dayResults";
import { asOwner } from "@/lib/client/storage/owners";

/** Asks the server which game stands for each doubtful day. Returns what stopped it, if anything. */
export async function settleDays(account?: string): Promise<HttpProblem | null> {
  const days = [...(await transact(doubtfulDays))];
  while (days.length > 0) {
    const asked = days.splice(0, MAX_ASKED_DAYS);
    const dates = asked.map(([date]) => date);
    const known = asked.flatMap(([, attempts]) => attempts.map(({ id }) => id)).join();
    const query = new URLSearchParams({ dates: dates.join(), known, ...(account && { account }) });
    const answer = await fetchJson(`/api/player/results?${query}`, acceptedResultsSchema);
    if (!answer.ok) return answer.error;

    // An account's devices must agree. A guest's may know of a result under a lost cookie.
    const { results } = answer.value;
    const unplayed = account
      ? dates.filter((day) => !results.some(({ date }) => date === day))
      : [];
    const changes = await asOwner(account, async (transaction) => {
      let count = 0;
      for (const result of [...results, ...unplayed.map((date) => ({ date }))]) {
        if (await acceptResult(transaction, result)) count++;
      }
      return count;
    });
    if (changes) announceChange();
  }
  return null;
}
