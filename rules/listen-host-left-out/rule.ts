import type { Rule } from "../../src/diagnostic/rule.ts";
import type { Violation } from "../../src/diagnostic/violation.ts";
import type { FunctionInfo } from "../../src/model/index.ts";
import { GUARD_WORDS } from "../../src/unreal/guards.ts";
import { unlessDedicated } from "../shared/listen-host.ts";
import { clientOnlyAssertion } from "./assertions.ts";
import { ENGINE_NOTIFIES, setUpOnlyInNotify } from "./engine-notifies.ts";
import { localWorkForClientsOnly } from "./local-work.ts";
import { standaloneLeftOut } from "./net-modes.ts";
import { requestWithoutHostBranch } from "./requests.ts";

export const listenHostLeftOut: Rule = {
  id: "listen-host-left-out",
  group: "Who sees what",
  function: { mentioning: GUARD_WORDS, inSignature: ENGINE_NOTIFIES, check },
};

function check(fn: FunctionInfo): Violation[] {
  const forHost = fn.project.settings.listenServer
    ? (clientOnlyAssertion(fn) ?? requestWithoutHostBranch(fn) ?? localWorkForClientsOnly(fn) ?? setUpOnlyInNotify(fn))
    : undefined;
  return [forHost ? unlessDedicated(fn, forHost) : [], standaloneLeftOut(fn) ?? []].flat();
}
