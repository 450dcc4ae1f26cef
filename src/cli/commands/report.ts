import type { Severity } from "../../diagnostic/violation.ts";
import { joined, spotName } from "../../report/plain.ts";
import { cacheDirOf, cacheFileFor } from "../../review/cache/cache-folder.ts";
import { loadLocalChange, loadLocalSnapshot } from "../../review/local.ts";
import type { Report } from "../../review/report.ts";
import { EXIT, type ExitCode } from "../exit-codes.ts";
import type { Options } from "../options.ts";
import { requestOf, withOverrides } from "../overrides.ts";
import { pathFrom } from "../paths.ts";
import { type Reviewed, render } from "../render.ts";
import { contextOf, filesNamedBy, limitedTo, selectionOf } from "../selected-files.ts";
import { print, progressOn, say } from "../terminal.ts";

const progress = progressOn(process.stderr, process.env);

export async function review(options: Options): Promise<ExitCode> {
  const request = { ...(await requestOf(options)), base: options.base, head: options.head };
  // The engine loads while git works.
  const [local, engine] = await Promise.all([loadLocalChange(request), import("../../review/engine.ts")]);
  const { change, config, problems, root } = local;

  if (options.base === undefined && options.format === "text") {
    await say(`Comparing with ${local.base.replace(/^refs\/(heads|remotes)\//, "")}.`);
  }
  if (local.unusedConfig) {
    await say(
      `The edit to the config applies once it is merged. To try it now, add \`--config ${local.unusedConfig}\`.`,
    );
  }
  const report = engine.reviewChange(change, await withOverrides(config, options), {
    assets: local.assets,
    problems,
    cacheFile: await cacheFileOf(root, options),
    onProgress: progress.update,
  });
  return conclude(await report.finally(progress.clear), options, { root, config, head: change.head });
}

export async function scan(options: Options): Promise<ExitCode> {
  const files = filesNamedBy(options);
  const blueprints = options.blueprints || files.some((path) => /\.uasset$/i.test(path));
  const context = files.length > 0 ? { dir: contextOf(files), wholeRepository: true } : {};
  const request = { ...(await requestOf(options)), ...context, rev: options.rev, blueprints };
  const [local, engine] = await Promise.all([loadLocalSnapshot(request), import("../../review/engine.ts")]);
  const { snapshot, config, problems, root } = local;
  const isChosen = files.length > 0 ? selectionOf(files, local) : undefined;

  // What the config names may well be in the rest of the repository.
  const isPartial = !request.wholeRepository && pathFrom(root, request.dir) !== "";
  const settings = await withOverrides(isPartial ? { ...config, mentions: [] } : config, options);
  const report = engine.scanSnapshot(snapshot, settings, {
    assets: local.assets,
    problems,
    cacheFile: await cacheFileOf(root, options),
    onProgress: progress.update,
  });
  const whole = await report.finally(progress.clear);
  const listed = { ...options, minSeverity: options.minSeverity ?? minSeverityOfScan(options) };
  return conclude(isChosen ? limitedTo(whole, isChosen) : whole, listed, { root, config, head: snapshot });
}

/** A person reads notices only after asking for them or for their rule. A program gets everything. */
function minSeverityOfScan({ format, rule }: Options): Severity {
  return rule === undefined && (format === "text" || format === "msvc") ? "warning" : "notice";
}

async function cacheFileOf(root: string, { cache }: Options): Promise<string | undefined> {
  return cache === false ? undefined : cacheFileFor(root, cacheDirOf(process.env));
}

/** An incomplete review still prints what it found. */
async function conclude(report: Report, options: Options, reviewed: Reviewed): Promise<ExitCode> {
  await print(await render(report, options, reviewed));
  const [first, ...others] = report.problems.filter(({ blocks }) => blocks);
  if (!first) return report.conclusion === "failure" ? EXIT.blocked : EXIT.passed;

  const cause = joined([first.path && spotName(first), first.message], ": ");
  await say(`The review is incomplete. ${cause}${others.length > 0 ? ` The report has ${others.length} more.` : ""}`);
  return EXIT.couldNotReview;
}
