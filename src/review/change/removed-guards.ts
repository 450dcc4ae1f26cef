import { print } from "../../facts/cpp/expressions.ts";
import { type FunctionInfo, flowOf, guardedTo, type Project, type Site } from "../../model/index.ts";
import { unique } from "../../support/collections.ts";
import { code } from "../../support/prose.ts";
import { CLIENTS, NOWHERE } from "../../unreal/machines.ts";
import { AUTHORITY_WORDS } from "../../unreal/players.ts";
import type { SurfaceChange } from "../report.ts";
import type { Delta } from "./delta.ts";
import { type Sides, twinsOf } from "./sides.ts";

/** Statements that only the server got to at the base, and that no test in their function keeps from clients now. */
export function removedGuards(delta: Delta, projects: Sides<Project>): SurfaceChange[] {
  const edited = delta.functions.filter(({ project }) => project === projects.base);
  const testers = edited
    .filter((fn) => fn.definition.returnType.name === "bool" && fn.mentionsAny(AUTHORITY_WORDS))
    .flatMap(({ project, symbol }) => project.functionsMentioning(symbol));
  return unique([...edited, ...testers]).flatMap((fn): SurfaceChange[] => {
    // Only the server runs the body of a Server RPC, so a test there guarded nothing.
    if (fn.rpc?.kind === "server") return [];
    const [wasOpen, isOpen] = [openActionsOf([fn]), openActionsOf(twinsOf(projects, fn))];
    const exposed = actionsOf(fn).find(
      ({ expression }) => isOpen.has(print(expression)) && !wasOpen.has(print(expression)),
    );
    if (!exposed) return [];
    const { className, symbol, path } = fn;
    const detail = `${code(print(exposed.expression))} is no longer behind an authority test in this function`;
    return [{ change: "removed", kind: "guard", class: className, symbol, detail, path, line: exposed.line }];
  });
}

function actionsOf(fn: FunctionInfo): Site[] {
  return flowOf(fn).sites.filter(
    ({ parent, expression }) =>
      !parent && (expression.kind === "assignment" || expression.kind === "call" || expression.kind === "unary"),
  );
}

function openActionsOf(functions: readonly FunctionInfo[]): Set<string> {
  const open = functions.flatMap(actionsOf).filter((site) => (guardedTo(site) & CLIENTS) !== NOWHERE);
  return new Set(open.map(({ expression }) => print(expression)));
}
