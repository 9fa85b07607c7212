// Writes the migration that takes the existing ones to the present schema.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { missingSql, PRISMA_FOLDER } from "./prisma-diff";

const name = process.argv[2] ?? "";
if (!/^[a-z\d_]+$/.test(name)) {
  console.error("Name the migration in lower case: npm run db:migration -- add_badges");
  process.exit(2);
}

const migrations = join(PRISMA_FOLDER, "migrations");
const database = await PGlite.create();
for (const entry of readdirSync(migrations).sort()) {
  if (entry.endsWith(".toml")) continue;
  await database.exec(readFileSync(join(migrations, entry, "migration.sql"), "utf8"));
}
const sql = await missingSql(database);
await database.close();

if (sql) {
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  const folder = join(migrations, `${stamp}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, "migration.sql"), sql);
  console.log(`Wrote ${folder}`);
} else {
  console.log("The migrations already match the schema.");
}
execFileSync(process.execPath, [join(PRISMA_FOLDER, "../scripts/prisma-generate.mjs")]);
