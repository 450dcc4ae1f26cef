// Installs the package in an empty folder as a user would, and runs it from there.
// `node scripts/try-package.mjs` tries npm pack's tarball; with `--git`, the last commit through a git URL.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

const PROJECT = fileURLToPath(new URL("..", import.meta.url));
const SHIPPED =
  /^(dist\/[\w-]+\.(js|txt)|rules\/[\w-]+\/README\.md|docs\/[\w.-]+|app\.yml|package\.json|README\.md|LICENSE)$/;
const START_TIMEOUT_MS = 60_000;
const UNREGISTERED_PROPERTY = `UCLASS()
class ALamp : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Fuel;
};
`;

const scratch = mkdtempSync(join(tmpdir(), "ue-authority-package-"));
const home = join(scratch, "user");
const installed = join(home, "node_modules", "ue-authority");

function run(command, args, cwd, expectedStatus = 0) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  const { status, stdout, stderr, error } = spawnSync(command, words, { cwd, shell, encoding: "utf8" });
  assert.equal(status, expectedStatus, `${command} ${args.join(" ")} exited ${status}\n${error ?? stdout + stderr}`);
  return stdout;
}

function ueAuthority(args, expectedStatus) {
  return run("npm", ["exec", "--no", "--", "ue-authority", ...args], home, expectedStatus);
}

function tarball() {
  run("npm", ["pack", "--pack-destination", scratch], PROJECT);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith(".tgz")),
  );
}

function install(source) {
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source], home);
  const files = readdirSync(installed, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      join(entry.parentPath, entry.name)
        .slice(installed.length + 1)
        .replaceAll(sep, "/"),
    )
    .filter((path) => !path.startsWith("node_modules/"));
  assert.deepEqual(
    files.filter((path) => !SHIPPED.test(path)),
    [],
    "The package holds files that it should not",
  );
  for (const path of ["LICENSE", "app.yml", "docs/config.schema.json"]) assert.ok(files.includes(path), `No ${path}`);
}

/** With a config and a legacy code page, so that the libraries which load late are found too. */
function tryReview() {
  const game = join(scratch, "game");
  mkdirSync(join(game, ".github"), { recursive: true });
  writeFileSync(join(game, ".github", "ue-authority.yml"), "preset: coop\n");
  const git = (...args) => run("git", ["-c", "user.name=Author", "-c", "user.email=author@example.com", ...args], game);
  git("init", "--initial-branch=main");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--message", "Start");
  writeFileSync(join(game, "Lamp.h"), `// Côté serveur\n${UNREGISTERED_PROPERTY}`, "latin1");

  const { findings } = JSON.parse(ueAuthority(["review", game, "--format", "json"], 1));
  assert.ok(findings.some(({ rule, symbol }) => rule === "property-not-registered" && symbol === "Fuel"));
  assert.match(ueAuthority(["review", game, "--format", "markdown"], 1), /Fuel/);
  assert.match(ueAuthority(["where", "ALamp::Fuel", game]), /own copy|replicates/);
  assert.match(ueAuthority(["init", game, "--workflow"]), /Wrote .*workflows/);
  assert.match(ueAuthority(["table", game]), /AUTHORITY\.md/);
  assert.match(ueAuthority(["explain", "property-not-registered"]), /^# property-not-registered/);
}

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

async function tryServe() {
  // A GitHub on which the App has no installations, for the sweep that it starts with.
  const github = createServer((_, response) => response.setHeader("content-type", "application/json").end("[]"));
  const placeholder = createServer();
  const [githubPort, port] = [await listening(github), await listening(placeholder)];
  await once(placeholder.close(), "close");

  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const env = {
    ...process.env,
    APP_ID: "1",
    PRIVATE_KEY: privateKey.export({ type: "pkcs1", format: "pem" }),
    WEBHOOK_SECRET: "for this trial only",
    GHE_HOST: `127.0.0.1:${githubPort}`,
    GHE_PROTOCOL: "http",
    HOST: "127.0.0.1",
    PORT: String(port),
    CACHE_DIR: join(scratch, "cache"),
    REDIS_URL: "",
    LOG_LEVEL: "warn",
  };
  const app = spawn(process.execPath, [join(installed, "dist", "cli.js"), "serve"], {
    cwd: home,
    env,
    stdio: "inherit",
  });
  const exited = once(app, "exit");
  try {
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!(await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => undefined))?.ok) {
      assert.ok(app.exitCode === null && Date.now() < deadline, "serve never became healthy");
      await setTimeout(100);
    }
  } finally {
    app.kill();
    await exited;
    github.close().closeAllConnections();
  }
  // Windows has no SIGTERM to drain on.
  if (process.platform !== "win32") assert.equal(app.exitCode, 0, "serve did not stop cleanly");
}

try {
  const isFromGit = process.argv.includes("--git");
  install(isFromGit ? `git+${pathToFileURL(PROJECT).href.replace(/\/$/, "")}` : tarball());
  tryReview();
  await tryServe();
  console.log(
    `Installed from ${isFromGit ? "a git URL" : "the tarball"}: review, where, init, table, explain and serve run.`,
  );
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
