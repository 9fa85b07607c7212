import { expect, test } from "vitest";
import { csvFile } from "@/lib/server/http/csv";

const lineOf = async (text: string) => (await csvFile("table", [[text]]).text()).trimEnd();

test.each([
  ...["=1+1", "+A1", "-A1", "@SUM(A1)", "＝1", "\t=1", "'tis", "#N/A"],
  ...["007", "1e5", "１２", "3/4", "12:30", "$5", "(5)", "50%", "R 100", "USD 5"],
  ...["May 5", "Jan-21", "März 3", "TRUE", "falsch"],
])("%j is marked as text", async (name) => {
  expect(await lineOf(name)).toBe(`"'${name}"`);
});

test.each(["Ada", "May", "Brave Otter 42", "李明", "Ben, Jr.", "Al;=B", "🦊 Fox"])(
  "%j is left as it is",
  async (name) => expect(await lineOf(name)).toBe(`"${name}"`),
);

test("a quote cannot end its field, nor a name its header", async () => {
  expect(await lineOf('Al",=B')).toBe('"Al"",=B"');
  expect(csvFile('../"\r\n李', []).headers.get("content-disposition")).toBe(
    `attachment; filename="table.csv"; filename*=UTF-8''%E6%9D%8E.csv`,
  );
});
