import type { Prose } from "../../diagnostic/violation.ts";
import { FunctionInfo, Property, Rpc } from "../../model/index.ts";
import { unique } from "../../support/collections.ts";
import { code, list } from "../../support/prose.ts";
import { LIFETIME_FUNCTION } from "../../unreal/registration.ts";
import { nameOf, type Subject } from "../subjects.ts";
import type { Topics } from "./topics.ts";

export const PLAY_AS_CLIENT = "Play as a remote client, not the host, with 150 ms of latency and 2% packet loss.";

export function resendCase(names: string): Prose {
  return `Send ${names} twice, out of order and with absurd arguments, and disconnect midway.`;
}

export function rejoinCase(names: string): Prose {
  return `Join mid-match, and leave and re-enter relevancy: is the state behind ${names} right?`;
}

/** What to try on a dedicated server, chosen by what the change touches. `subjects` are at the head. */
export function testCasesFor(subjects: readonly Subject[], topics: Topics): Prose[] {
  const rpcs = (kind: Rpc["kind"]): Subject[] =>
    subjects.filter((subject) => subject instanceof Rpc && subject.kind === kind);
  const state = [...subjects.filter((subject) => subject instanceof Property), ...rpcs("multicast")];
  const onPawns = subjects.filter((subject) => "owner" in subject && subject.owner?.isA("APawn") && !isSetUp(subject));
  const lifecycle = subjects.filter((subject) => subject instanceof FunctionInfo && topics.removals.includes(subject));
  const cases: readonly (readonly [readonly Subject[], (names: string) => Prose])[] = [
    [rpcs("server"), resendCase],
    [state, rejoinCase],
    [onPawns, (names) => `Watch from a second client, as a simulated proxy: ${names}.`],
    [lifecycle, (names) => `Die and respawn twice: is all that ${names} adds gone each time?`],
  ];
  return [
    PLAY_AS_CLIENT,
    ...cases
      .filter(([about]) => about.length > 0)
      .map(([about, word]) => word(list(unique(about.map((subject) => code(nameOf(subject).symbol))).sort(), 3))),
  ];
}

/** Nobody can watch these happen. */
function isSetUp(subject: Subject): boolean {
  return subject instanceof FunctionInfo && (subject.isConstructor || subject.name === LIFETIME_FUNCTION);
}
