import { expect, test } from "@playwright/test";
import { landingPile } from "@/lib/engine/moves";
import { COLUMNS, isColumn, type Pile } from "@/lib/engine/pile";
import { topCard } from "@/lib/engine/position";
import { plugInController } from "@/tests/support/controller";
import {
  button,
  card,
  figure,
  type Mover,
  openTable,
  settle,
  table,
  winGame,
} from "@/tests/support/table";

type Press = (control: "left" | "right" | "up" | "pick") => Promise<void>;

const UPPER_ROW = [..."abcdwxyz"];

/** Moves cards with nothing but arrows and one button. */
function cursorMover(press: Press): Mover {
  let at: Pile = "1";
  const place = (pile: Pile) => (isColumn(pile) ? COLUMNS.indexOf(pile) : UPPER_ROW.indexOf(pile));
  async function step(by: number) {
    await press(by > 0 ? "right" : "left");
    at = (isColumn(at) ? COLUMNS : UPPER_ROW)[(place(at) + by + 8) % 8] as Pile;
  }
  async function goTo(pile: Pile, holding: boolean) {
    if (isColumn(pile) !== isColumn(at)) {
      // On the column that was picked up, the up arrow would take more cards instead.
      if (holding && isColumn(at)) await step(1);
      await press("up");
      at = (isColumn(at) ? UPPER_ROW : COLUMNS)[place(at)] as Pile;
    }
    while (at !== pile) await step((place(pile) - place(at) + 8) % 8 <= 4 ? 1 : -1);
  }
  return async (_, position, move) => {
    const to = landingPile(position, move);
    await goTo(move.from, false);
    await press("pick");
    for (let held = 1; held < move.count && !topCard(position, to); held++) await press("up");
    await goTo(to, true);
    await press("pick");
  };
}

test("a game can be won with the keyboard @full", async ({ page }) => {
  await openTable(page, "/deal/5");
  const keys = { left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", pick: "Space" };
  await winGame(page, { mover: cursorMover((control) => page.keyboard.press(keys[control])) });
  await expect(button(page, /^Next: #\d+$/)).toBeFocused();
  await settle(page);
  await page.keyboard.press("Enter");
  await expect(table(page)).toHaveAttribute("data-status", "ready");
  await expect(page.locator('[data-pile="1"]')).toBeFocused();
});

test("Enter, Space twice, Esc and the shortcuts work, except in a field", async ({ page }) => {
  await openTable(page, "/deal/1");
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type("Enter", "ArrowRight", "Space", "Escape", "ArrowRight", "Space", "Space");
  await expect(card(page, "6S")).toHaveAttribute("data-in", "a");
  await expect(card(page, "2H")).toHaveAttribute("data-in", "b");
  await expect(page.locator('[data-mark="cursor"]')).toHaveCSS("opacity", "1");
  await type("u", "Control+z", "Control+Shift+z");
  await expect(figure(page, "moves")).toHaveText("1");
  await type("p");
  await expect(table(page)).toHaveAttribute("data-status", "paused");
  await type("z", "p");
  await expect(table(page)).toHaveAttribute("data-status", "playing");
  await page.getByRole("textbox").pressSequentially("zunr?");
  await expect(page.getByRole("textbox")).toHaveValue("zunr?");
  await expect(figure(page, "moves")).toHaveText("1");
  await type("Shift+Tab", "?");
  await expect(page).toHaveURL("/help");
});

test("a game can be won with a controller, dialogs included @full", async ({ page }) => {
  const press = await plugInController(page);
  await openTable(page, "/deal/5");
  await press("b");
  await expect(figure(page, "moves")).toHaveText("1");
  await press("x", "start");
  await expect(table(page)).toHaveAttribute("data-status", "paused");
  await press("pick", "y");
  await expect(page.locator('[data-mark="target"]')).toBeVisible();
  await press("back", "up");
  await expect(page.getByRole("link", { name: "Account" })).toBeFocused();
  await press(...Array(9).fill("up"));
  await expect(button(page, "Settings")).toBeFocused();
  await press("pick", "down", "down", "pick");
  await expect(page.getByRole("switch", { name: "Left-handed layout" })).toBeChecked();
  await press("pick", "b");

  await winGame(page, { mover: cursorMover(press) });
  await expect(button(page, /^Next: #\d+$/)).toBeFocused();
  await settle(page);
  await press("pick");
  await expect(table(page)).toHaveAttribute("data-status", "ready");
});

test("any controller button leaves the opening screen", async ({ page }) => {
  const press = await plugInController(page);
  await page.goto("/");
  await expect(button(page, "Play today’s daily")).toBeVisible();
  await press("y");
  await expect(table(page)).toHaveAttribute("data-status", "ready");
});

test("a game can be won by roles, names and announcements alone", async ({ page }) => {
  await page.goto("/deal/1");
  const box = page.getByRole("textbox", { name: "Type a move or a question" });
  const heard = page.getByRole("contentinfo").getByRole("status");
  async function say(text: string, expected: RegExp | string) {
    await box.fill(text);
    await box.press("Enter");
    await expect(heard).toHaveText(expected);
    return heard.innerText();
  }

  await expect(page.getByRole("img", { name: "ace of diamonds, column 5" })).toBeAttached();
  await say("find AD", "Ace of diamonds: column 5, under 4 cards");
  await say("6", /^Column 6: seven of hearts, .* three of diamonds$/);
  await say("12", /does not go on the nine of clubs/);
  await page.getByRole("button", { name: /^Column 6:/ }).dispatchEvent("click");
  await expect(heard).toHaveText("Holding three of diamonds");
  await page.getByRole("button", { name: "Cell c: empty" }).dispatchEvent("click");
  await expect(heard).toHaveText("Three of diamonds from column 6 to cell c.");
  await say("6a", /Sent up: ace of clubs, ace of spades, two of clubs/);

  for (let told = ""; !told.includes("You won!");) {
    const hint = await say("hint", /^Hint: /);
    const [, more, from, to = "h"] =
      /(?:and (\d+) more cards? )?from \w+ (\w) to (?:its foundation|\w+ (\w))/.exec(hint);
    const length = more && !hint.includes(", on the") ? `v${(Number(more) + 1).toString(16)}` : "";
    await box.fill(from + to + length);
    await box.press("Enter");
    // The hint names the move too, so only the start tells them apart.
    await expect(heard).toHaveText(new RegExp(`^${/^Hint: (.*?\.)/.exec(hint)[1]}`));
    told = await heard.innerText();
  }
  await expect(page.getByRole("dialog", { name: "You won!" })).toBeVisible();
});

test("a Cyrillic layout has its shortcuts, and can type a move", async ({ page, context }) => {
  const browser = await context.newCDPSession(page);
  const press = (key: string, code: string, modifiers = 0) =>
    browser.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key, code, modifiers });
  await openTable(page, "/deal/1");
  await page.getByRole("textbox").pressSequentially("1");
  await press("ф", "KeyA");
  await page.keyboard.press("Enter");
  await expect(card(page, "6S")).toHaveAttribute("data-in", "a");
  await page.keyboard.press("Shift+Tab");
  const CTRL = 2;
  await press("я", "KeyZ", CTRL);
  await expect(card(page, "6S")).toHaveAttribute("data-in", "1");
});

test("neither a wheel nor a nudged stick takes the focus from a field", async ({ page }) => {
  await openTable(page, "/deal/1");
  const box = page.getByRole("textbox");
  await box.focus();
  await page.evaluate(async () => {
    const pads = [
      { index: 0, mapping: "", buttons: [], axes: [0, -1] },
      { index: 1, mapping: "standard", buttons: [], axes: [0, 0, -1, -1] },
    ];
    const poll = () =>
      new Promise<void>((done) => (navigator.getGamepads = () => (done(), pads as never)));
    await poll();
    pads[1].axes[0] = 1;
    await poll();
  });
  await expect(box).toBeFocused();
});
