import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { isBuilt } from "@/scripts/bootstrap.js";
import { removeFolder, ROOT, temporaryFolder } from "@/tests/support/folders";
import { copyPreparedData, environmentWith } from "@/tests/support/server";

test("`npm start` prints an address, and stopping npm stops the server cleanly", async () => {
  // Or it would build again, under the other tests.
  expect(isBuilt(), "the build is current").toBe(true);
  const DATA_DIR = temporaryFolder();
  onTestFinished(() => removeFolder(DATA_DIR));
  await copyPreparedData(DATA_DIR);
  const npm = spawn("npm", ["start"], { cwd: ROOT, env: environmentWith({ PORT: "0", DATA_DIR }) });
  onTestFinished(() => void npm.kill());
  let output = "";
  npm.stdout.on("data", (chunk) => (output += chunk));
  const address = () => /ready at (\S+)\n/.exec(output)?.[1];
  await expect.poll(address, { timeout: 150_000 }).toBeDefined();
  expect((await fetch(`${address()}/api/health`)).status).toBe(200);

  npm.kill("SIGTERM");
  // The server holds the output open for as long as it lives.
  await once(npm, "close");
  expect(readdirSync(DATA_DIR).sort()).toEqual(["admin-token", "database"]);
});
