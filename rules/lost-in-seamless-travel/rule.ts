import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  type ClassInfo,
  deliveryOf,
  familyOf,
  likelyPathsTo,
  type Path,
  type Project,
  type Property,
  restoresDefault,
  walk,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { LOGIN_STEPS, PLAYER_START_CALLBACK, TRAVEL_COPIERS } from "../../src/unreal/travel.ts";
import { seamlessSettingsIn } from "../shared/travel.ts";
import { pathEvidence } from "../shared/writes/wording.ts";

export const lostInSeamlessTravel: Rule = {
  id: "lost-in-seamless-travel",
  group: "Replicated state",
  replicatedProperty: check,
  plainProperty: {
    mentioning: (project: Project) => (seamlessSettingsIn(project).length > 0 ? ["APlayerState"] : []),
    check,
  },
};

function* check(property: Property): Iterable<Violation> {
  const { owner, name, project } = property;
  const isPlayerState = property.isReplicated
    ? owner.isA("APlayerState")
    : owner.declaration.bases[0]?.name === "APlayerState";
  if (!isPlayerState || seamlessSettingsIn(project).length === 0 || isCopied(property)) return;
  const { changes, uses } = deliveryOf(property);
  const writes = changes
    .filter((change) => !restoresDefault(property, change))
    .flatMap(({ site }) => likelyPathsTo(site));
  const [write] = writes;
  if (!write) return;
  for (const read of uses.flatMap(({ site }) => likelyPathsTo(site))) {
    const mode = read.route.start.owner;
    const travel = mode?.isA("AGameModeBase")
      ? seamlessSettingsIn(project).find(({ fn }) => fn.ancestry.includes("AGameModeBase") && !mode.isA(fn.className))
      : undefined;
    if (!mode || !travel || !writes.every((each) => comesBeforeTravel(each, read, mode))) continue;
    const reads = `${code(read.site.fn.symbol)} reads ${code(name)}`;
    yield {
      severity: "warning",
      at: property,
      message:
        `${code(write.site.fn.symbol)} sets ${code(name)} before seamless travel, and ${code(`${mode.name}::${read.route.start.symbol}`)} needs it afterwards. ` +
        "Each player gets a new player state there, and nothing copies the value to it, so it is back at its default.",
      advice: `Override \`CopyProperties\` in ${code(owner.name)}: call \`Super\`, then copy ${code(name)} to the new player state.`,
      evidence: [
        ...pathEvidence(undefined, write.site, `${code(write.site.fn.symbol)} sets ${code(name)}`),
        { path: travel.path, line: travel.line, note: `${code(travel.fn.className)} travels seamlessly` },
        ...pathEvidence(read, read.site, reads),
      ],
    };
    return;
  }
}

function isCopied({ owner, name }: Property): boolean {
  const copiers = familyOf(owner).flatMap((info) => TRAVEL_COPIERS.flatMap((copier) => info.definitionsOf(copier)));
  return [...walk(copiers, { direction: "callees", maxDepth: 2 })].some(({ fn }) => fn.words.has(name));
}

/** Whether the write cannot have been made again in the new level by the time of the read. */
function comesBeforeTravel({ route: { start, origin } }: Path, read: Path, mode: ClassInfo): boolean {
  // The new mode has players of its own who log in, and reads there what it has just set.
  if (start.owner && familyOf(mode).includes(start.owner)) return false;
  if (start.ancestry.includes("AGameModeBase") && LOGIN_STEPS.includes(start.symbol)) return true;
  const isChoice = origin.kind === "server-rpc" || start.ancestry.includes("AGameModeBase");
  return isChoice && PLAYER_START_CALLBACK.test(read.route.start.symbol);
}
