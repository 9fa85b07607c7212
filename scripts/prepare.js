// npm runs this before packing, and when installing from a git URL.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { ensureBuilt } from "./bootstrap.js";

/**
 * In `npm install --global git+…`, npm links its temporary clone to where the package belongs,
 * unpacks through that link and deletes the clone, so that nothing is left. A folder goes there.
 * npm (11.19) does this to any package with a `prepare` or `build` script, and only the installer's
 * flags could prevent it. tests/system/build.test.ts fails if this repair stops working.
 */
function undoLinkToTemporaryClone() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (isGlobal !== "true" || !prefix || !basename(process.cwd()).startsWith("git-clone")) return;
  const target = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "faceup");
  if (!existsSync(target) || realpathSync(target) !== realpathSync(".")) return;
  unlinkSync(target);
  mkdirSync(target);
}

ensureBuilt();
undoLinkToTemporaryClone();
