import { expect, test } from "@playwright/test";
import {
  button,
  card,
  figure,
  openTable,
  passTime,
  pilePoint,
  playMoves,
  presetSettings,
  readPosition,
  settle,
} from "@/tests/support/table";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

const statusLine = (page) => page.locator("[data-status-line]");

async function centreOf(page, code) {
  await settle(page);
  const box = await card(page, code).boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2] as const;
}

test("a slow double-tap and a right-click send a card on", async ({ page }) => {
  await openTable(page, "/deal/1");
  await card(page, "6S").click();
  await passTime(page, 5000);
  await card(page, "6S").click();
  await expect(card(page, "6S")).toHaveAttribute("data-in", "a");
  await card(page, "9C").click({ button: "right" });
  await expect(card(page, "9C")).toHaveAttribute("data-in", "b");
});

test("when one tap moves a card, a quick second one does nothing", async ({ page }) => {
  await presetSettings(page, { classicTap: "move" });
  await openTable(page, "/deal/1");
  const [x, y] = await centreOf(page, "6S");
  // The protocol lets a test say when each tap happened.
  const session = await page.context().newCDPSession(page);
  const tapAt = async (timestamp) => {
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", timestamp });
    }
  };
  const start = Date.now() / 1000;
  await tapAt(start);
  await tapAt(start + 0.15);
  await expect(figure(page, "moves")).toHaveText("1");
  await tapAt(start + 1);
  await expect(figure(page, "moves")).toHaveText("2");
});

test("a refused drop says why, and the card glides back", async ({ page }) => {
  await openTable(page, "/deal/1");
  const from = await centreOf(page, "6S");
  await card(page, "6S").dragTo(card(page, "9C"));
  await expect(statusLine(page)).toHaveText(/six of spades does not go on the nine of clubs/);
  expect(await centreOf(page, "6S")).toEqual(from);
  await expect(figure(page, "moves")).toHaveText("0");
});

test("a card can be grabbed in flight", async ({ page }) => {
  await openTable(page, "/deal/1");
  await settle(page);
  await page.addStyleTag({ content: ".card { transition: transform 1000s linear !important }" });
  await card(page, "TC").click({ button: "right" });
  await card(page, "TC").evaluate((element) => {
    for (const animation of element.getAnimations()) animation.currentTime = 500_000;
  });
  const box = await card(page, "TC").boundingBox();
  const cell = await pilePoint(page, "d");
  await page.mouse.move(box.x + box.width / 2, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(cell.x, cell.y, { steps: 3 });
  await page.mouse.up();
  await expect(card(page, "TC")).toHaveAttribute("data-in", "d");
});

test("pointing at a foundation, or holding, lights the cards needed next @full", async ({
  page,
}) => {
  await openTable(page, "/deal/1");
  const lit = page.locator('[data-light="needed"]');
  await page.locator('[data-pile="w"]').hover();
  await expect(lit).toHaveCount(4);
  expect(await lit.evaluateAll((all: HTMLElement[]) => all.map((c) => c.dataset.card))).toEqual([
    "AC",
    "AD",
    "AH",
    "AS",
  ]);
  await card(page, "6S").hover();
  await expect(lit).toHaveCount(0);
  await page.mouse.down();
  await expect(lit).toHaveCount(4);
});

test("one Undo takes back three automatic moves, and thirty quick presses lose no card", async ({
  page,
}) => {
  await openTable(page, "/deal/1");
  await playMoves(page, "6c");
  const before = await readPosition(page);
  await playMoves(page, "6a");
  await expect(figure(page, "score")).toHaveText("30");
  await button(page, "Undo").click();
  await settle(page);
  expect(await readPosition(page)).toEqual(before);

  const resting = await centreOf(page, "2C");
  for (let press = 0; press < 30; press++) await page.keyboard.press(press % 2 ? "z" : "y");
  expect(await readPosition(page)).toEqual(before);
  expect(await centreOf(page, "2C")).toEqual(resting);
  await playMoves(page, "6b");
  await expect(figure(page, "score")).toHaveText("30");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  async function finger(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...point) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: point.length ? [{ x: point[0], y: point[1] }] : [],
      });
  }

  test("a finger drags; a cancelled drag, or a turn of the phone, puts the card back", async ({
    page,
  }) => {
    await openTable(page, "/deal/1");
    const touch = await finger(page);
    const from = await centreOf(page, "6S");
    const cell = await pilePoint(page, "b");
    const lift = async () => {
      await touch("touchStart", ...(await centreOf(page, "6S")));
      await touch("touchMove", cell.x, cell.y + 30);
      await expect(card(page, "6S")).toHaveAttribute("data-dragged");
    };

    await lift();
    await touch("touchCancel");
    await expect.poll(() => centreOf(page, "6S")).toEqual(from);

    await lift();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(card(page, "6S")).not.toHaveAttribute("data-dragged");
    await touch("touchEnd");
    await page.setViewportSize({ width: 390, height: 844 });
    await expect.poll(() => centreOf(page, "6S")).toEqual(from);

    await lift();
    await touch("touchEnd");
    await expect(card(page, "6S")).toHaveAttribute("data-in", "b");
  });

  test("a tap on Undo takes back one move, and a finger that slides off it none", async ({
    page,
  }) => {
    await openTable(page, "/deal/1");
    await playMoves(page, "1a 2b 3c");
    const { x, y } = await button(page, "Undo").boundingBox();
    const touch = await finger(page);
    await touch("touchStart", x + 20, y + 20);
    await touch("touchMove", x - 150, y + 20);
    await touch("touchEnd");
    await button(page, "Undo").tap();
    await button(page, "Menu").tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(figure(page, "moves")).toHaveText("2");
  });

  test("fast taps on Undo and a drag to the bottom edge neither zoom nor scroll", async ({
    page,
  }) => {
    await openTable(page, "/deal/1");
    await playMoves(page, "1a 2b 3c");
    const undo = await button(page, "Undo").boundingBox();
    for (let tap = 0; tap < 5; tap++) await page.touchscreen.tap(undo.x + 20, undo.y + 20);
    await expect(figure(page, "moves")).toHaveText("0");

    const touch = await finger(page);
    const [x, y] = await centreOf(page, "6S");
    await touch("touchStart", x, y);
    for (const to of [y + 50, y + 200, 843]) await touch("touchMove", x, to);
    await touch("touchEnd");
    await expect.poll(() => centreOf(page, "6S")).toEqual([x, y]);
    const view = await page.evaluate(() => ({
      scale: visualViewport.scale,
      scrollY,
      selection: String(getSelection()),
      overscroll: getComputedStyle(document.documentElement).overscrollBehaviorY,
    }));
    expect(view).toEqual({ scale: 1, scrollY: 0, selection: "", overscroll: "none" });
  });
});
