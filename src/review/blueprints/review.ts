import { SEVERITY_RANK } from "../../diagnostic/violation.ts";
import { type Blueprints, Project, replicationOf } from "../../model/index.ts";
import type { Change, FileChange, Snapshot } from "../../source/snapshot.ts";
import { worstFirst } from "../assemble.ts";
import { inReadingOrder } from "../change/surface.ts";
import { NOTHING_READ } from "../reading-problems.ts";
import type { Coverage, Finding, Problem, SurfaceChange } from "../report.ts";
import type { AnalysisOptions } from "../run.ts";
import { settingAt } from "../severity.ts";
import type { Unjudged } from "../verdict.ts";
import { withBlueprints } from "./checklist.ts";
import { blueprintsOf, type GraphFinding, runOnBlueprint } from "./findings.ts";
import type { AssetChange, Assets } from "./load.ts";
import { type Pair, pairsOf } from "./pairs.ts";
import { blueprintSurface } from "./surface.ts";
import { unreadInReview, unreadInScan } from "./unread.ts";

interface Outcome {
  readonly findings: readonly Finding[];
  readonly surface: readonly SurfaceChange[];
  readonly problems: readonly Problem[];
  /** The fingerprints of the findings that both sides have. */
  readonly inherited: readonly string[];
  readonly diff: readonly FileChange[];
}

/** Adds to a scan of the C++ every finding in the Blueprints. */
export function scanBlueprints(
  report: Unjudged,
  snapshot: Snapshot,
  assets: Assets,
  options: AnalysisOptions,
): Unjudged {
  const runs = modelOf(snapshot, assets, options, true).all.map((blueprint) => runOnBlueprint(blueprint, options));
  return {
    ...report,
    stats: { ...report.stats, blueprintsRead: runs.length },
    findings: worstFirst([...report.findings, ...runs.flatMap(({ found }) => found.map(({ finding }) => finding))]),
    problems: [
      ...report.problems.filter((problem) => runs.length === 0 || problem !== NOTHING_READ),
      ...runs.flatMap(({ problems }) => problems),
      ...unreadInScan(assets),
    ],
  };
}

/** Adds to a review of the C++ what the changed Blueprints bring and mend. */
export function reviewBlueprints(
  report: Unjudged,
  change: Change,
  assets: AssetChange,
  options: AnalysisOptions,
): Unjudged {
  if (assets.paths.size + assets.ignored.length === 0)
    return { ...report, stats: { ...report.stats, blueprintsRead: 0 } };
  const blueprints = {
    base: modelOf(change.base, assets.base, options, false),
    head: modelOf(change.head, assets.head, options, false),
  };
  const pairs = pairsOf(assets, blueprints);
  const outcomes = pairs.map((pair) => outcomeOf(pair, options));
  const findings = outcomes.flatMap((outcome) => outcome.findings);
  const surface = outcomes.flatMap((outcome) => outcome.surface);
  const local = new Set(pairs.flatMap(({ head }) => (head && replicationOf(head).kind === "local" ? head.path : [])));
  const onWire = surface.filter(({ path }) => !local.has(path));
  const introduced = findings.filter(({ status }) => status === "new");
  return {
    ...report,
    findings: worstFirst([...report.findings, ...findings]),
    surface: inReadingOrder([...report.surface, ...surface]),
    checklist: report.checklist.map((item) => withBlueprints(item, onWire, introduced)),
    problems: [
      ...report.problems,
      ...outcomes.flatMap(({ problems }) => problems),
      ...unreadInReview(
        assets,
        pairs.flatMap(({ head }) => head ?? []),
        options.config,
      ),
    ],
    coverage: report.coverage && {
      ...report.coverage,
      inherited: [...report.coverage.inherited, ...outcomes.flatMap(({ inherited }) => inherited)],
      exempt: [...report.coverage.exempt, ...exemptAssets(assets, options)],
    },
    stats: { ...report.stats, blueprintsRead: blueprints.head.all.length },
    diff: [...report.diff, ...outcomes.flatMap(({ diff }) => diff)],
  };
}

function modelOf(snapshot: Snapshot, assets: Assets, { config, facts }: AnalysisOptions, isScan: boolean): Blueprints {
  return blueprintsOf(new Project(snapshot, config, { facts }), assets, isScan);
}

function outcomeOf({ base, head }: Pair, options: AnalysisOptions): Outcome {
  const [before, after] = [runOnBlueprint(base, options), runOnBlueprint(head, options)];
  const introduced = after.found.filter((now) => !before.found.some((was) => covers(was, now)));
  // A rule says less of a Blueprint whose parent it cannot see.
  const wasLookedFor = after.problems.length === 0 && (!head || head.native !== undefined || !base?.native);
  const fixed = before.found.filter(({ key }) => wasLookedFor && after.found.every((now) => now.key !== key));
  const findings = [
    ...introduced.map(
      ({ finding, facets }): Finding => ({
        ...finding,
        status: "new",
        harm: { kinds: facets, names: [], declared: [], isShared: false },
      }),
    ),
    ...fixed.map(({ finding }): Finding => ({ ...finding, status: "fixed" })),
  ];
  const surface = blueprintSurface(base, head);
  const [path, basePath] = [(head ?? base)?.path ?? "", (base ?? head)?.path ?? ""];
  const status = !base ? "added" : !head ? "deleted" : path === basePath ? "modified" : "renamed";
  const file: FileChange = { path, basePath, status, hunks: [], hasTextDiff: false };
  const inherited = after.found.filter((now) => !introduced.includes(now)).map(({ finding }) => finding.fingerprint);
  return {
    findings,
    surface,
    inherited,
    problems: after.problems,
    diff: findings.length + surface.length > 0 ? [file] : [],
  };
}

/** An old finding that gets worse, or gains a kind of harm, is new. */
function covers(was: GraphFinding, now: GraphFinding): boolean {
  return (
    was.key === now.key &&
    SEVERITY_RANK[was.finding.severity] >= SEVERITY_RANK[now.finding.severity] &&
    now.facets.every((facet) => was.facets.includes(facet))
  );
}

function exemptAssets({ paths, ignored }: AssetChange, { rules, config }: AnalysisOptions): Coverage["exempt"] {
  const ids = rules.map(({ id }) => id);
  return [
    ...ignored.map((path) => ({ path, rules: ids })),
    ...[...paths].map((path) => ({ path, rules: ids.filter((id) => settingAt(config, id, path) === "off") })),
  ].filter((file) => file.rules.length > 0);
}
