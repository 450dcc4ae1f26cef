import type { Evidence, Severity } from "../../src/diagnostic/violation.ts";
import {
  deliveryOf,
  effectsOf,
  engineVersionOf,
  gameOf,
  isWantedOnClients,
  needsOf,
  type Property,
  registersByItself,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { CLIENTS, NOWHERE } from "../../src/unreal/machines.ts";
import { ATTRIBUTE_TYPE } from "../../src/unreal/state.ts";
import { describeNeed, needEvidence } from "../shared/writes/needs.ts";

/** What leaving a property out of the list comes to. */
export interface Grade {
  readonly severity: Severity;
  /** Whole sentences. */
  readonly harm: string;
  readonly evidence: readonly Evidence[];
  /** No client is shown to want it, so the specifier may be what is wrong. */
  readonly isUnwanted?: boolean;
}

export function gradeOf(property: Property): Grade {
  const version = engineVersionOf(property);
  const evidence = version
    ? [{ path: version.path, line: version.line, note: `The engine is ${version.major}.${version.minor}` }]
    : [];
  const isAutomatic = registersByItself(property);
  if (isAutomatic) {
    return property.type.name === ATTRIBUTE_TYPE
      ? {
          severity: "warning",
          evidence,
          harm: "This engine registers it by itself, but without `REPNOTIFY_Always`, so a predicted change is not reconciled.",
        }
      : {
          severity: "notice",
          evidence,
          harm: "This engine registers it by itself with no condition, and so sends it to everyone.",
        };
  }
  const lost = isAutomatic === false ? "Clients never receive it." : "Before UE 5.6 clients never receive it.";
  const { notify, name } = property;
  if (notify && effectsOf(notify).length > 0)
    return { severity: "error", evidence, harm: `${lost} ${code(notify.symbol)} never runs there.` };

  const { uses, producedOn, changes, isOpenToBlueprint } = deliveryOf(property);
  const [need] = changes.length > 0 && (producedOn & CLIENTS) === NOWHERE ? needsOf(property) : [];
  if (need && need.kind !== "shared")
    return {
      severity: "error",
      harm: `${lost} ${describeNeed(need)}.`,
      evidence: [...evidence, ...needEvidence(need, name)],
    };
  // With no descriptor only a part of a project was read, and the readers may lie outside it.
  const isPart = !gameOf(property).files.some(({ path }) => /\.u(?:project|plugin)$/i.test(path));
  const isServersAlone = uses.some(({ machines }) => (machines & CLIENTS) === NOWHERE);
  if (isPart && (isOpenToBlueprint || !isServersAlone)) return { severity: "error", harm: lost, evidence };
  return isWantedOnClients(property)
    ? {
        severity: "warning",
        evidence,
        harm: `${lost} Whatever reads it there misses any change that the server makes.`,
      }
    : { severity: "notice", evidence, harm: `${lost} Nothing is shown to miss it there.`, isUnwanted: true };
}
