// Builds dist/, which holds all that `faceup` needs: the web app, its libraries and the commands.
// With --cli, rebuilds only the commands.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, buildSync } from "esbuild";
import { BUILD_STAMP, run, sourceDigest } from "./bootstrap.js";

/** Next looks for these before it reads a configuration, but leaves them out of its own output. */
const NEEDED_TO_READ_CONFIG = ["webpack", "@babel/runtime/package.json"].map(
  (name) => `node_modules/next/dist/compiled/${name}`,
);

/** Files of settings, and webpack itself, which is never loaded. */
const LEFT_OUT = /[\\/](\.env[^\\/]*|bundle5\.js)$/;

/** Next's own page for a 404 is built in one language, so ours is a page like any other. */
function markMissingPages() {
  const pages = "dist/.next/server/app";
  for (const file of readdirSync(pages)
    .map((language) => `${pages}/${language}/missing.meta`)
    .filter(existsSync)) {
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), status: 404 }));
  }
}

function buildWebApp() {
  rmSync("dist", { recursive: true, force: true });
  run("npx next build", { NEXT_TELEMETRY_DISABLED: "1" });
  // Links become copies, because `npm pack` leaves links out.
  const copying = { recursive: true, dereference: true, filter: (path) => !LEFT_OUT.test(path) };
  cpSync(".next/standalone", "dist", copying);
  for (const folder of [".next/static", "public"].filter(existsSync)) {
    cpSync(folder, `dist/${folder}`, copying);
  }
  // lib/cli/listener.ts starts the app in its place.
  rmSync("dist/server.js");
  const bundling = { bundle: true, platform: "node", format: "esm" };
  buildSync({ ...bundling, entryPoints: ["next.config.ts"], outfile: "dist/next.config.js" });
  markMissingPages();
  for (const folder of NEEDED_TO_READ_CONFIG) cpSync(folder, `dist/${folder}`, copying);
}

async function buildCommands() {
  rmSync("dist/cli", { recursive: true, force: true });
  await build({
    entryPoints: ["lib/cli/main.ts", "lib/cli/rangeWorker.ts"],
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

const digest = sourceDigest();
const everything = !process.argv.includes("--cli");
run("npm run --silent generate");
if (everything) buildWebApp();
await buildCommands();
if (everything) writeFileSync(BUILD_STAMP, digest);
