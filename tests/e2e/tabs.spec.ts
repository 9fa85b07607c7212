import { expect, test } from "@playwright/test";
import { DATABASE_VERSION } from "@/lib/client/storage/schema";
import { legalMoves } from "@/lib/engine/moves";
import { t } from "@/lib/messages/en/notices";
import { historyOf, openDevice, plantDatabase, save } from "@/tests/support/device";
import { wonLog } from "@/tests/support/finishedLogs";
import {
  button,
  dragMove,
  figure,
  openTable,
  passTime,
  playMoves,
  readFigure,
  readPosition,
  table,
} from "@/tests/support/table";

test("a tab that is killed after 20 moves gives back its position, clock, hint and undos", async ({
  page,
  context,
}) => {
  const win = wonLog({}, { hints: 1, paceMs: 5000 });
  await save(await openDevice(context), "practice", { ...win, actions: win.actions.slice(0, 20) });
  await openTable(page, "/deal/1");
  const before = await readPosition(page);
  await dragMove(page, before, legalMoves(before)[0]!);
  await expect.poll(() => readPosition(page)).not.toEqual(before);
  const [position, score] = [await readPosition(page), await readFigure(page, "score")];
  await passTime(page, 3_600_000);
  await page.waitForFunction((id) => localStorage[`faceup.clock.${id}`] > 3_600_000, win.id);

  // A crash, so that nothing can be saved on the way out.
  const crashed = page.waitForEvent("crash");
  void (await context.newCDPSession(page)).send("Page.crash").catch(() => null);
  await crashed;

  const next = await context.newPage();
  await openTable(next, "/");
  expect(await readPosition(next)).toEqual(position);
  await expect(figure(next, "score")).toHaveText(score);
  await expect(figure(next, "time")).toHaveText(/^1:0\d:\d\d$/);
  await button(next, "Undo").click();
  await expect.poll(() => readPosition(next)).toEqual(before);
});

test("a move in an older tab shows the win from the other, which counts once", async ({
  page,
  context,
}) => {
  const [other, win] = [await openDevice(context), wonLog()];
  // With its par known, this tab has nothing to save, and so hears nothing, until it moves.
  await save(other, "practice", { ...win, actions: win.actions.slice(0, 1) }, { par: 35 });
  await openTable(page, "/deal/1");
  const position = await readPosition(page);
  await save(other, "practice", win);

  await dragMove(page, position, legalMoves(position)[0]!);
  await expect(table(page)).toHaveAttribute("data-status", "won");
  expect(await historyOf(other)).toMatchObject([{ id: win.id, won: true }]);
});

test("a storage problem is told without moving the table, and play goes on @full", async ({
  page,
  context,
}) => {
  await plantDatabase(await openDevice(context), { version: DATABASE_VERSION + 1, tables: {} });
  await openTable(page, "/deal/1");
  await expect(page.getByText(t("newer"))).toBeVisible();
  const box = await table(page).boundingBox();
  await button(page, "Dismiss").click();
  expect(await table(page).boundingBox()).toEqual(box);
  await playMoves(page, "1a 2b");
  await expect(figure(page, "moves")).toHaveText("2");
  await expect(page.getByText(t("newer"))).toBeHidden();
});
