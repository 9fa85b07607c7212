import { afterAll, test } from "vitest";
import { removeFolder, ROOT, temporaryFolder } from "@/tests/support/folders";
import { expectToServe, install, pack } from "@/tests/support/installs";

const folder = temporaryFolder();
afterAll(() => removeFolder(folder));

test("installed locally from the tarball, faceup serves", async () => {
  const { tarball } = await pack(folder);
  await expectToServe(await install(tarball, "locally", folder), folder);
});

// These install the last commit, and build it from nothing.
test.each(["locally", "globally"] as const)(
  "installed %s from a git URL, faceup serves",
  async (where) => expectToServe(await install(`git+file://${ROOT}`, where, folder), folder),
  1_200_000,
);
