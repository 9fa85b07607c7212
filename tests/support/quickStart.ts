/**
 * Node's flags for a test's own embedded database. Optimising PGlite's WebAssembly takes a third
 * of such a test's time, and the process ends before that pays. The full tests run without them.
 */
export const QUICK_START = process.env.FULL_TESTS
  ? []
  : ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"];
