import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import {
  type FunctionInfo,
  findPath,
  isPermissionCheck,
  type Project,
  permissionCheckNames,
} from "../../src/model/index.ts";
import { code } from "../../src/support/prose.ts";
import { permissionKindOf } from "../../src/unreal/permissions.ts";
import { alwaysAllows, constantFlagsIn, deadParametersOf, networkParameterNames, validityFlagNames } from "./stubs.ts";

const MAX_CALLS = 4;

export const validationStub: Rule = {
  id: "validation-stub",
  group: "Trusting the client",
  checklist: ["errors-deny"],
  needsAdversary: true,
  function: {
    mentioning: validityFlagNames,
    inSignature: (project: Project): string[] => [...permissionCheckNames(project), ...networkParameterNames(project)],
    check: (fn: FunctionInfo): Violation[] => [...(constantQuery(fn) ?? constantFlags(fn)), ...deadParameters(fn)],
  },
};

function constantQuery(fn: FunctionInfo): Violation[] | undefined {
  if (!isPermissionCheck(fn) || !alwaysAllows(fn)) return undefined;
  const request = findPath(fn, { direction: "callers", maxDepth: MAX_CALLS }, (path) => path.fn.rpc?.kind === "server");
  const reliance = request
    ? `${code(request.fn.symbol)} relies on it, so a cheater passes this test with any request.`
    : "Whatever relies on it lets every request through.";
  return [
    {
      severity: request || permissionKindOf(fn.symbol) === "trust" ? "warning" : "notice",
      at: fn,
      about: "query",
      message: `${code(fn.symbol)} reads like a check, but allows on every path. ${reliance}`,
      evidence: request?.edges.map(({ site: { path, line, fn: caller }, callee }) => ({
        path,
        line,
        note: `${code(caller.symbol)} calls ${code(callee.symbol)}`,
      })),
      advice:
        "Test the request against the server's own state here, or remove the function so that nothing seems to be checked.",
    },
  ];
}

function constantFlags(fn: FunctionInfo): Violation[] {
  return constantFlagsIn(fn).map(({ variable: { name, line }, testLine }) => ({
    severity: "warning",
    at: { path: fn.path, line },
    about: "flag",
    message: `${code(name)} is a constant, and is never computed. The test of it in ${code(fn.symbol)} looks like validation, but lets everything through.`,
    advice: "Compute it from the server's own state, or remove the flag so that nothing seems to be checked.",
    evidence: [{ path: fn.path, line: testLine, note: `${code(name)} is tested here` }],
  }));
}

function deadParameters(fn: FunctionInfo): Violation[] {
  return deadParametersOf(fn).map(({ name, forwarder: { path, line, fn: caller } }) => ({
    severity: "notice",
    at: fn,
    about: "parameter",
    message: `${code(caller.symbol)} passes ${code(name)} down to ${code(fn.symbol)}, which ignores it. The code looks network-aware, but does the same whatever the value.`,
    advice: "Act on the parameter, or remove it from the chain of calls.",
    evidence: [{ path, line, note: `${code(caller.symbol)} hands it on untested` }],
  }));
}
