// Bundles the entry points: loading one file is several times faster than loading each module.
import { hash } from "node:crypto";
import { chmod, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "dist";

/** What a review loads. From node_modules, these take as long as the rest of a small review. */
const INLINED = [
  "@exodus/bytes/encoding-lite.js",
  "commander",
  "fastest-levenshtein",
  "lru-cache",
  "parse-diff",
  "picocolors",
  "picomatch",
  "yaml",
  "zod/mini",
];

const externalUnlessInlined = {
  name: "external-unless-inlined",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^[^.]/ }, ({ path, kind, importer }) => {
      // An inlined package may import its own parts by name.
      const isInlined = INLINED.includes(path) || importer.split(/[\\/]/).includes("node_modules");
      return kind === "entry-point" || isInlined ? undefined : { path, external: true };
    }),
};

const { outputFiles } = await build({
  entryPoints: {
    cli: "src/cli/main.ts",
    action: "src/action/main.ts",
    "analysis-process": "src/app/analysis-process.ts",
  },
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  plugins: [externalUnlessInlined],
  // An inlined CommonJS package reaches Node's own modules through `require`.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  write: false,
  logLevel: "warning",
});

// A cache is used only by the build that wrote it, with the packages that it had.
const inputs = [...outputFiles.map(({ contents }) => contents), await readFile("package.json")];
const buildId = hash("sha256", Buffer.concat(inputs));

await mkdir(outdir, { recursive: true });
for (const { path, text } of outputFiles) {
  // Renamed into place, so that a process starting now never reads half a file.
  await writeFile(`${path}.${process.pid}`, text.replace("@BUILD_ID@", buildId));
  await rename(`${path}.${process.pid}`, path);
}
await writeFile(join(outdir, "LICENSES.txt"), (await Promise.all(INLINED.map(licenceOf))).join("\n"));
await chmod(join(outdir, "cli.js"), 0o755);

const built = new Set(outputFiles.map(({ path }) => path.split(/[\\/]/).pop()));
const stale = (await readdir(outdir)).filter((name) => name.endsWith(".js") && !built.has(name));
await Promise.all(stale.map((name) => rm(join(outdir, name), { force: true })));

async function licenceOf(name) {
  const folder = join("node_modules", /^(?:@[^/]+\/)?[^/]+/.exec(name)[0]);
  const file = (await readdir(folder)).find((candidate) => /^licen[cs]e/i.test(candidate));
  return `== ${name} ==\n\n${await readFile(join(folder, file), "utf8")}`;
}
