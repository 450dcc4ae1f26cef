import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    env: { CACHE_DIR: resolve("node_modules/.cache/ue-authority") },
    globalSetup: ["test/support/build-first.ts"],
    // Many tests run real git and real child processes, which a loaded machine slows down.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
