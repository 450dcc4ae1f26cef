// Runs the built App against the GitHub stand-in on loopback, opens one pull request, and prints what it got.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { printable } from "../src/report/plain.ts";
import { gitText } from "../src/source/git.ts";
import { messageOf, ReviewError } from "../src/support/errors.ts";
import { type App, startApp } from "../test/app/support/app-process.ts";
import type { PullOptions } from "../test/stand-in/pull.ts";
import { type Origin, startStandIn } from "../test/stand-in/stand-in.ts";
import { drawPicture } from "./picture.ts";
import { describePull } from "./show.ts";
import { SHOWCASE } from "./showcase.ts";

const USAGE = "Usage: npm run demo [-- DIR --base REV [--head REV] | --picture FILE]";
/** Longer than the App's own limits, so that it is the check that tells what went wrong. */
const PATIENCE_MS = 6 * 60_000;

interface Subject {
  readonly description: string;
  readonly origin: Origin;
  readonly pull: PullOptions;
  /** Where to save the README's picture. */
  readonly picture?: string;
}

const SAMPLE: Subject = {
  description: "the sample game in demo/",
  origin: { files: SHOWCASE.game },
  pull: {
    files: SHOWCASE.change,
    body: "Boats can sell their catch, raise a sail and trawl. Sailors can eat, and light a lantern. The throttle is validated.",
  },
};

async function readSubject(args: string[]): Promise<Subject> {
  if (args.length === 0) return SAMPLE;
  if (args.length === 2 && args[0] === "--picture") return { ...SAMPLE, picture: args[1] };
  const options = { base: { type: "string" }, head: { type: "string", default: "HEAD" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [folder] = positionals;
  if (folder === undefined || positionals.length > 1 || values.base === undefined) throw new ReviewError(USAGE);

  // npm runs scripts in the package's folder, and notes where it was called from.
  const cwd = resolve(process.env.INIT_CWD ?? ".", folder);
  await gitText(["rev-parse", "--git-dir"], { cwd });
  const commitOf = (revision: string): Promise<string> =>
    gitText(["rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`], { cwd }).catch(() => {
      throw new ReviewError(`${folder} has no commit called ${revision}.`);
    });
  const [main, head] = [await commitOf(values.base), await commitOf(values.head)];
  if (!(await gitText(["merge-base", main, head], { cwd, okStatuses: [1] }))) {
    throw new ReviewError(`${values.base} and ${values.head} share no history in ${folder}.`);
  }
  const description = `${folder}, ${values.head} into ${values.base}`;
  return { description, origin: { borrowFrom: cwd, main }, pull: { head } };
}

async function demonstrate({ description, origin, pull: pullOptions, picture }: Subject): Promise<void> {
  const github = await startStandIn();
  const folder = await mkdtemp(join(tmpdir(), "ue-authority-demo-"));
  let app: App | undefined;
  try {
    const repository = await github.createRepository("demo/game", origin);
    app = await startApp(github, { folder });
    await app.idle();
    github.webhooks.url = app.webhookUrl;
    console.log(`The App is running against a stand-in for GitHub. Opening a pull request on ${description}.`);

    const [startedAt, requestsBefore] = [performance.now(), github.apiRequests.length];
    const pull = await repository.openPull(pullOptions);
    await app.idle(PATIENCE_MS);
    const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
    if (pull.check?.status !== "completed")
      throw new Error(`No check was completed: ${JSON.stringify(app.log.at(-1))}`);
    console.log(await describePull(pull, pull.check));
    console.log(`\nDone in ${seconds} s, with ${github.apiRequests.length - requestsBefore} API requests.`);
    if (picture) await drawPicture(pull, folder, resolve(process.env.INIT_CWD ?? ".", picture));
  } finally {
    await app?.stop("SIGKILL");
    await github.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

try {
  await demonstrate(await readSubject(process.argv.slice(2)));
} catch (error) {
  console.error(printable(messageOf(error)));
  process.exitCode = 2;
}
