// Builds dist/, which holds all that `faceup` needs: the web app, its libraries and the commands.
// With --cli, rebuilds only the commands.
import { execSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { build } from "esbuild";

function run(command) {
  execSync(command, { stdio: "inherit", env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" } });
}

function buildWebApp() {
  rmSync("dist", { recursive: true, force: true });
  run("npx next build");
  // Links become copies, because `npm pack` leaves links out.
  const copying = { recursive: true, dereference: true, filter: (path) => !isSettingsFile(path) };
  cpSync(".next/standalone", "dist", copying);
  for (const folder of [".next/static", "public", "prisma/migrations"].filter(existsSync)) {
    cpSync(folder, `dist/${folder}`, copying);
  }
  // lib/cli/webApp.ts starts the app in its place.
  rmSync("dist/server.js");
}

function isSettingsFile(path) {
  return /[\\/]\.env[^\\/]*$/.test(path);
}

async function buildCommands() {
  rmSync("dist/cli", { recursive: true, force: true });
  await build({
    entryPoints: ["lib/cli/main.ts"],
    outdir: "dist/cli",
    bundle: true,
    // Each command loads only the code that it uses.
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20",
    external: ["next", "@electric-sql/pglite"],
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
    logLevel: "warning",
  });
}

run("npm run --silent generate");
if (!process.argv.includes("--cli")) buildWebApp();
await buildCommands();
