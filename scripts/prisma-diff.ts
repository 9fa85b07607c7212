import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type { SchemaEngine } from "@prisma/schema-engine-wasm";
import { PrismaPGlite } from "pglite-prisma-adapter";

export const PRISMA_FOLDER = fileURLToPath(new URL("../prisma", import.meta.url));

export interface SchemaFile {
  path: string;
  content: string;
}

/** The bindings can serve only one instance of the engine. */
let loaded: Promise<typeof SchemaEngine> | undefined;

export function schemaFiles(): SchemaFile[] {
  return readdirSync(PRISMA_FOLDER, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".prisma"))
    .sort()
    .map((path) => ({ path, content: readFileSync(join(PRISMA_FOLDER, path), "utf8") }));
}

/** The SQL that would bring a database up to the schema, or null if it already matches. */
export async function missingSql(database: PGlite, files = schemaFiles()): Promise<string | null> {
  const Engine = await (loaded ??= loadEngine());
  const engine = await Engine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: "schemaDatasource", files, configDir: PRISMA_FOLDER },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}

type Bindings = WebAssembly.ModuleImports & {
  SchemaEngine: typeof SchemaEngine;
  __wbg_set_wasm: (exports: WebAssembly.Exports) => void;
};

/** Prisma's native engine is a download, and this one's entry point needs a bundler. */
async function loadEngine(): Promise<typeof SchemaEngine> {
  const entry = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm");
  const bindings =
    (await import("@prisma/schema-engine-wasm/schema_engine_bg")) as unknown as Bindings;
  const { instance } = await WebAssembly.instantiate(
    readFileSync(join(dirname(entry), "schema_engine_bg.wasm")),
    { "./schema_engine_bg.js": bindings },
  );
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings.SchemaEngine;
}
