import { expect, test } from "@playwright/test";
import { createAccount, gameIds, newName, openAccount, signIn } from "@/tests/support/accountPage";
import { addToHistory, openDevice } from "@/tests/support/device";
import { longHistory } from "@/tests/support/finishedLogs";

test("10,000 games reach a second device, though it reloads on the way", async ({
  context: laptop,
  browser,
}) => {
  test.setTimeout(900_000);
  const [phone, name, games] = [await browser.newContext(), newName(), longHistory(10_000)];
  const tab = await openDevice(laptop);
  for (let from = 0; from < games.length; from += 1000) {
    await addToHistory(tab, games.slice(from, from + 1000));
  }
  const done = /^Up to date. Your account holds 10,000 finished games/;

  const onLaptop = await openAccount(laptop);
  await createAccount(onLaptop, name);
  await onLaptop.getByText(done).waitFor({ timeout: 0 });

  const onPhone = await openAccount(phone);
  const underWay = onPhone.waitForRequest(/cursor=1000\./, { timeout: 0 });
  await signIn(onPhone, name);
  await underWay;
  await onPhone.reload();
  await onPhone.getByText(done).waitFor({ timeout: 0 });
  expect(await gameIds(phone)).toEqual(games.map(({ id }) => id).sort());
  await phone.close();
});
