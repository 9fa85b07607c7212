// Writes lib/server/generated: Prisma's client, and the migrations as code, so that a built
// server needs no prisma folder.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");

execFileSync(process.execPath, [prisma, "generate", "--schema", "prisma", "--no-hints"], {
  cwd: fileURLToPath(root),
  stdio: ["ignore", "ignore", "inherit"],
  env: {
    ...process.env,
    // Generating never runs this engine, but downloads it unless some executable is named.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    CHECKPOINT_DISABLE: "1",
  },
});

const migrations = readdirSync(new URL("prisma/migrations", root))
  .sort()
  .map((name) => ({ name, file: new URL(`prisma/migrations/${name}/migration.sql`, root) }))
  .filter(({ file }) => existsSync(file))
  // A checkout's line ends must not change a migration's checksum.
  .map(({ name, file }) => ({ name, sql: readFileSync(file, "utf8").replaceAll("\r\n", "\n") }));

writeFileSync(
  new URL("lib/server/generated/migrations.ts", root),
  `export const MIGRATIONS: { name: string; sql: string }[] = ${JSON.stringify(migrations)};\n`,
);
