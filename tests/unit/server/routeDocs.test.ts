import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ROUTES } from "@/tests/support/visitor";

const page = readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8");

test("docs/api.md names every route", () => {
  const named = new Set(page.match(/\/api\/[\w/{}-]+/g));
  const paths = ROUTES.filter((route) => !route.includes("[...")).map((route) =>
    route.replace(/\[(\w+)]/g, "{$1}"),
  );
  expect(paths.filter((path) => !named.has(path))).toEqual([]);
});
