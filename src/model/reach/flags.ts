import { isBoolLiteral } from "../../facts/cpp/expressions.ts";
import { CLIENTS, type Machines, NOWHERE } from "../../unreal/machines.ts";
import { conditionOf, type Test } from "../flow/conditions.ts";
import type { Site } from "../flow/sites.ts";
import { writersOf } from "../state/writers.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import type { Property } from "../symbols/property.ts";
import { propertyOf } from "../symbols/types.ts";
import { machinesPassing } from "./guards.ts";
import { machinesReaching } from "./lambdas.ts";

const SET_OUTSIDE_CPP = [
  "EditAnywhere",
  "EditDefaultsOnly",
  "EditInstanceOnly",
  "BlueprintReadWrite",
  "Config",
  "GlobalConfig",
];

/** Whether an asset, a Blueprint or a config file can give the member a value. */
export function isSetOutsideCpp(property: Property): boolean {
  return property.hasSpecifier(...SET_OUTSIDE_CPP);
}

/** The unreplicated bool of this object that a test finds true, when it starts false and only C++ sets it. */
export function flagRaisedIn(fn: FunctionInfo, { expression, holds }: Test): Property | undefined {
  const flag = holds && expression.kind === "name" && /^b[A-Z]/.test(expression.name) && propertyOf(fn, expression);
  if (!flag || flag.isReplicated || isSetOutsideCpp(flag)) return undefined;
  return /^(?:false|0|)$/.test(flag.declaration.initialValue ?? "") ? flag : undefined;
}

/** Whether some code raises the flag, and none of it on a client. It covers `bIsServer = HasAuthority()`. */
export function isRaisedOnlyByServer(flag: Property, possibleAt: (site: Site) => Machines): boolean {
  const raises = writersOf(flag).filter(({ values }) => !isBoolLiteral(values[0], false));
  return (
    raises.length > 0 &&
    raises.every(({ site, values }) => {
      const whenTrue = values.map((value) => conditionOf(value, true));
      const clients = CLIENTS & machinesReaching(site) & machinesPassing(site.fn, whenTrue);
      return clients === NOWHERE || (clients & possibleAt(site)) === NOWHERE;
    })
  );
}
