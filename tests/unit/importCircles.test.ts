// knip can report circles too, but passes over those that only types make.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

type Imports = Map<string, string[]>;

function importsUnder(...folders: string[]): Imports {
  const files = folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) =>
        posix.join(folder, name.replaceAll("\\", "/")),
      ),
    )
    .filter((file) => /\.(tsx?|m?js)$/.test(file) && !file.startsWith("lib/server/generated/"));
  const importsOf = (file: string) =>
    ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.flatMap(({ fileName }) => {
      const path = fileName.startsWith(".")
        ? posix.join(file, "..", fileName)
        : fileName.replace(/^@\//, "");
      return [path, `${path}.ts`, `${path}.tsx`].filter((each) => files.includes(each));
    });
  return new Map(files.map((file) => [file, importsOf(file)]));
}

function circlesIn(imports: Imports) {
  const circles: string[] = [];
  const seen = new Set<string>();
  function visit(file: string, trail: string[]) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of imports.get(file)!) visit(next, [...trail, file]);
  }
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

const imports = importsUnder("app", "components", "lib", "scripts");

test("no file imports itself through others, even for a type", () => {
  expect(circlesIn(imports)).toEqual([]);
});

test("a circle that closes over an import of types would be found", () => {
  const [rules, position] = ["lib/engine/rules.ts", "lib/engine/position.ts"];
  const found = circlesIn(new Map([...imports, [rules, [position]]]));
  expect(found.some((circle) => circle.includes(`${rules} → ${position}`))).toBe(true);
});
