// 200 pull requests at once, with disordered deliveries, faults and a kill. Usage: load.ts [memory] [redis]
import { GAME } from "../../demo/sample-game.ts";
import type { App } from "../../test/app/support/app-process.ts";
import { startRedis } from "../../test/app/support/redis-server.ts";
import { until } from "../../test/app/support/until.ts";
import type { Fault } from "../../test/stand-in/faults.ts";
import type { Pull } from "../../test/stand-in/pull.ts";
import type { StandIn } from "../../test/stand-in/stand-in.ts";
import { duplicateComments, hasCorrectCheck, hasCorrectComments, type KnownChange, knownChange } from "./changes.ts";
import { describeMachine, type Rig, withRig } from "./rig.ts";

const PULLS = 200;
const REPOSITORIES = 10;
const SENDERS = 10;
const GITHUB_TIME_OUT_MS = 10_000;
const BOUND_MS = 15 * 60_000;

/** The share of all requests, git's included, that meets each fault. */
const FAULTS: readonly (readonly [share: number, fault: Fault])[] = [
  [0.007, { fail: 502 }],
  [0.007, { fail: 502, when: "after" }],
  [0.005, { fail: "drop" }],
  [0.005, { fail: "drop", when: "after" }],
  [0.002, { fail: "secondary-rate-limit" }],
  [0.0005, { fail: "expired-token" }],
];

interface Case {
  readonly pull: Pull;
  expected: KnownChange;
}

interface Deployment {
  /** Kills a process that is reviewing, and returns one that is there afterwards. */
  readonly killWorker: () => Promise<App>;
}

/** The same sequence in every run, though which request meets which number depends on timing. */
function seededRandom(): () => number {
  let state = 20_240_229;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** One process. What it had queued dies with it, so the rest is up to the sweep of its replacement. */
async function deployAlone({ github, start }: Rig): Promise<Deployment> {
  const first = await start();
  await first.idle();
  const killWorker = async (): Promise<App> => {
    await first.stop("SIGKILL");
    return start({ env: { PORT: new URL(first.url).port } });
  };
  github.webhooks.url = first.webhookUrl;
  return { killWorker };
}

/** A receiver and two workers. The killed one is not replaced and no sweep is due, so the queue must recover. */
async function deployWithRedis({ github, start }: Rig, url: string): Promise<Deployment> {
  const env = { REDIS_URL: url };
  const [receiver, doomed, survivor] = [
    await start({ role: "receiver", env }),
    await start({ role: "worker", env }),
    await start({ role: "worker", env }),
  ];
  await Promise.all([doomed.idle(), survivor.idle()]);
  github.webhooks.url = receiver.webhookUrl;
  return { killWorker: () => doomed.stop("SIGKILL").then(() => survivor) };
}

/** Opens the pull requests, and holds their deliveries back. Half are in one repository. */
async function openPulls(github: StandIn): Promise<Case[]> {
  const { url } = github.webhooks;
  github.webhooks.url = undefined;
  const cases: Case[] = [];
  for (let index = 0; index < PULLS; index++) {
    const repository = github.repositories[index < PULLS / 2 ? 0 : 1 + (index % (REPOSITORIES - 1))];
    const expected = knownChange(index, `opened ${index}`);
    if (repository) cases.push({ pull: await repository.openPull({ files: expected.files }), expected });
  }
  github.webhooks.url = url;
  return cases;
}

/** Every delivery, a third of them twice, in no order. */
async function sendShuffled({ webhooks }: StandIn, random: () => number): Promise<void> {
  const waiting = [...webhooks.deliveries, ...webhooks.deliveries.filter((_, index) => index % 3 === 0)]
    .map((delivery) => ({ delivery, order: random() }))
    .sort((a, b) => a.order - b.order);
  const sender = async (): Promise<void> => {
    for (let next = waiting.pop(); next; next = waiting.pop()) await webhooks.send(next.delivery);
  };
  await Promise.all(Array.from({ length: SENDERS }, sender));
}

/** Pushes another change as soon as the first review has begun, then delivers the old `opened` event once more. */
async function pushDuringReview({ webhooks }: StandIn, item: Case, index: number): Promise<void> {
  await until("a review to begin", () => item.pull.check, BOUND_MS);
  item.expected = knownChange(index + 1, `pushed ${index}`);
  await item.pull.push(item.expected.files);
  const opened = webhooks.deliveries[index];
  if (opened) await webhooks.send(opened);
}

async function run(rig: Rig, redisUrl: string | undefined): Promise<{ isRight: boolean; figures: object }> {
  const { github } = rig;
  for (let index = 0; index < REPOSITORIES; index++) {
    await github.createRepository(`studio-${index % 3}/game-${index}`, { files: GAME });
  }
  const { killWorker } = await (redisUrl ? deployWithRedis(rig, redisUrl) : deployAlone(rig));
  const cases = await openPulls(github);
  const count = (isCounted: (item: Case) => boolean): number => cases.filter(isCounted).length;

  const random = seededRandom();
  let faults = 0;
  for (const [share, fault] of FAULTS) {
    github.faults.add({ ...fault, times: Number.POSITIVE_INFINITY, on: () => random() < share && ++faults > 0 });
  }
  const startedAt = performance.now();
  const isMidway = (): boolean => count(({ pull }) => pull.check?.status === "completed") >= PULLS / 2;
  const [worker] = await Promise.all([
    until("half of the checks", isMidway, BOUND_MS).then(killWorker),
    sendShuffled(github, random),
    ...cases.flatMap((item, index) => (index % 5 === 0 ? [pushDuringReview(github, item, index)] : [])),
  ]);
  await worker.idle(BOUND_MS);

  const attempts = github.webhooks.deliveries.flatMap((delivery) => delivery.attempts);
  const times = attempts.map(({ milliseconds }) => Math.round(milliseconds)).sort((a, b) => a - b);
  const figures = {
    "correct checks": count(({ pull, expected }) => hasCorrectCheck(pull, expected)),
    "correctly commented": count(({ pull, expected }) => hasCorrectComments(pull, expected)),
    "duplicate comments": cases.reduce((sum, { pull }) => sum + duplicateComments(pull), 0),
    "faults injected": faults,
    deliveries: attempts.length,
    "sent while nothing listened": attempts.filter(({ status }) => status === 0).length,
    "answered with an error": attempts.filter(({ status }) => status > 299).length,
    "answer, median ms": times[Math.floor(times.length / 2)],
    "answer, 99th percentile ms": times[Math.floor(times.length * 0.99)],
    "answer, longest ms": times.at(-1) ?? 0,
    seconds: Math.round((performance.now() - startedAt) / 1000),
  };
  for (const { pull, expected } of cases) {
    if (hasCorrectCheck(pull, expected) && hasCorrectComments(pull, expected)) continue;
    const { status, title, summary } = pull.check ?? {};
    console.error(`Wrong: ${pull.repository.fullName} #${pull.number}: ${status}, ${title}\n${summary?.slice(0, 300)}`);
  }
  const isRight =
    figures["correct checks"] === PULLS &&
    figures["correctly commented"] === PULLS &&
    figures["duplicate comments"] + figures["answered with an error"] === 0 &&
    figures["answer, longest ms"] < GITHUB_TIME_OUT_MS;
  return { isRight, figures };
}

const queues = process.argv.length > 2 ? process.argv.slice(2) : ["memory", "redis"];
if (!queues.every((name) => name === "memory" || name === "redis")) throw new Error("A queue is memory or redis.");
for (const queue of queues) {
  const redis = queue === "redis" ? await startRedis() : undefined;
  const { isRight, figures } = await withRig((rig) => run(rig, redis?.url)).finally(() => redis?.stop());
  console.log(`\nThe ${queue} queue ${isRight ? "passed" : "FAILED"}. ${describeMachine()}`);
  console.table(figures);
  if (!isRight) process.exitCode = 1;
}
