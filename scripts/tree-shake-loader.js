// A Turbopack loader: bundles one module with esbuild, which leaves out more unused code.
import { buildSync } from "esbuild";

export default function treeShake() {
  const options = { entryPoints: [this.resourcePath], bundle: true, format: "esm", write: false };
  return buildSync(options).outputFiles[0].text;
}
