import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { removeFolder, ROOT, temporaryFolder } from "./folders";
import { environmentWith, type Settings } from "./server";

const RELEASED_COMMIT = "4e456b2";

/** The release as built, with the sources that say what it promised. */
export const RELEASE = join(ROOT, "node_modules/.cache/faceup-release", RELEASED_COMMIT);

/** From git's history and with its own packages. It takes minutes, so the outcome is kept. */
export function buildRelease() {
  if (existsSync(RELEASE)) return;
  const [folder, draft] = [temporaryFolder(), `${RELEASE}.partial`];
  try {
    const archive = join(folder, "release.tar");
    execFileSync("git", ["archive", "--output", archive, RELEASED_COMMIT], { cwd: ROOT });
    execSync("tar -xf release.tar && node scripts/prepare.js", { cwd: folder });
    removeFolder(draft);
    for (const part of ["package.json", "bin", "dist", "app", "lib"]) {
      cpSync(join(folder, part), join(draft, part), { recursive: true });
    }
    renameSync(draft, RELEASE);
  } finally {
    removeFolder(folder);
  }
}

export function releasedFiles(folder: string, pattern: RegExp) {
  return readdirSync(join(RELEASE, folder), { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((file) => pattern.test(file));
}

/** Every name that the files under `root` export, types too, as [file, name]. */
export function exportsOf(root: string, files: string[]) {
  const paths = files.map((file) => join(root, file));
  const program = ts.createProgram(paths, { noLib: true, noResolve: true, types: [] });
  const checker = program.getTypeChecker();
  return files.flatMap((file) => {
    const source = program.getSourceFile(join(root, file));
    const names = source ? checker.getExportsOfModule(checker.getSymbolAtLocation(source)!) : [];
    return names.map(({ name }) => [file, name] as const);
  });
}

/** What the `faceup` under `root` prints. Throws unless it succeeds. */
export function runFaceup(
  root: string,
  args: string[],
  { env = {}, input = "" }: { env?: Settings; input?: string } = {},
) {
  const program = join(root, "bin/faceup.js");
  const options = { env: environmentWith(env), input, encoding: "utf8" } as const;
  return execFileSync(process.execPath, [program, ...args], options);
}
