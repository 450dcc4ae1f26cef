// Bundles the entry points: loading one file is several times faster than loading each module.
import { chmod, mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "dist";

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
  packages: "external",
  write: false,
  logLevel: "warning",
});

await mkdir(outdir, { recursive: true });
for (const { path, contents } of outputFiles) {
  // Renamed into place, so that a process starting now never reads half a file.
  await writeFile(`${path}.${process.pid}`, contents);
  await rename(`${path}.${process.pid}`, path);
}
await chmod(join(outdir, "cli.js"), 0o755);

const built = new Set(outputFiles.map(({ path }) => path.split(/[\\/]/).pop()));
const stale = (await readdir(outdir)).filter((name) => name.endsWith(".js") && !built.has(name));
await Promise.all(stale.map((name) => rm(join(outdir, name), { force: true })));
