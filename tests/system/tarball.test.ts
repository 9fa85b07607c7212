import { afterAll, beforeAll, expect, test } from "vitest";
import { removeFolder, temporaryFolder } from "@/tests/support/folders";
import { expectToServe, install, pack } from "@/tests/support/installs";

const folder = temporaryFolder();
let packed: Awaited<ReturnType<typeof pack>>;
beforeAll(async () => void (packed = await pack(folder)));
afterAll(() => removeFolder(folder));

test("the tarball has no native code, settings, sources or tests", () => {
  const unwanted =
    /\.(node|so|dylib|exe)$|\/(sharp|@img|@esbuild)\/|(^|\/)\.env|^(dist\/)?(tests|components)\//;
  expect(packed.paths).toContain("dist/cli/main.js");
  expect(packed.paths.filter((path) => unwanted.test(path))).toEqual([]);
});

test("installed globally from the tarball, faceup serves the daily and accepts a result", async () => {
  await expectToServe(await install(packed.tarball, "globally", folder), folder);
});
