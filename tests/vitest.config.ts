import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL("..", import.meta.url));

export default defineConfig({
  root,
  resolve: { alias: { "@": root } },
  test: {
    include: [
      "tests/{unit,server,system}/**/*.test.ts",
      ...(process.env.FULL_TESTS ? ["tests/full/**/*.test.ts"] : []),
      ...(process.env.CONFORMANCE_DIR ? ["tests/conformance/**/*.test.ts"] : []),
    ],
    // These catch a hang; no test is about speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
