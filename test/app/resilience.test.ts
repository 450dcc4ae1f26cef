import { spawnSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { CHANGE, GAME } from "../../demo/sample-game.ts";
import { scratchFolder } from "../support/temporary.ts";
import { type App, CLI } from "./support/app-process.ts";
import { completed, rulesCommented, SAMPLE_RULES, setUpBench } from "./support/bench.ts";
import { skipsRedis, startRedis } from "./support/redis-server.ts";
import { until } from "./support/until.ts";

async function afterSweeps(app: App, count: number) {
  const sweeps = () => app.log.filter(({ msg }) => msg === "Swept").length;
  const wanted = sweeps() + count;
  await until("a sweep", () => sweeps() >= wanted);
  await app.idle();
}

describe("a killed process", () => {
  test.each(["checks/create", "repos/compare-commits-with-basehead", "pulls/create-review", "checks/update"])(
    "at %s leaves work that the next start finishes, with nothing posted twice",
    async (operation) => {
      const { github, repository, start, hold } = await setUpBench();
      const first = await start();
      await first.idle();
      const request = hold(operation);
      const pull = await repository.openPull({ files: CHANGE });
      await request.reached;
      await first.stop("SIGKILL");
      request.release();
      await github.idle();

      await (await start()).idle();
      expect(repository.checksOn(pull.head)).toMatchObject([{ status: "completed", conclusion: "failure" }]);
      expect(rulesCommented(pull)).toEqual(SAMPLE_RULES);
      expect(pull.reviews).toHaveLength(1);
    },
  );
});

describe("the sweep", () => {
  test("at the start, finds a missed webhook and a merge group that was cut short", async () => {
    const { github, repository, start, hold } = await setUpBench();
    const queued = await repository.openPull({ files: { "README.md": "Hello." } });
    const first = await start();
    await first.idle();
    const fetching = hold("git");
    const group = await queued.enqueue({ "README.md": "Hello." });
    await fetching.reached;
    await first.stop("SIGKILL");
    fetching.release();
    github.webhooks.url = undefined;
    const missed = await repository.openPull({ files: CHANGE });
    // The killed process held the cache's lock, which would take ten seconds to go stale.
    await (await start({ folder: scratchFolder() })).idle();
    expect(rulesCommented(missed)).toEqual(SAMPLE_RULES);
    expect(repository.checksOn(group.head)).toMatchObject([{ conclusion: "success" }]);
  });

  test("at intervals, does the same, leaves checked heads alone, and clears a missed uninstall", async () => {
    const { github, repository, start, clones } = await setUpBench();
    const app = await start({ env: { SWEEP_INTERVAL_SECONDS: "1" } });
    await app.idle();
    github.webhooks.url = undefined;
    await completed(await repository.openPull({ files: CHANGE }));

    await app.idle();
    await afterSweeps(app, 1);
    github.requests.length = 0;
    await afterSweeps(app, 1);
    expect(github.apiRequests.filter(({ operation }) => operation.startsWith("checks/"))).toEqual([]);

    expect(clones()).toHaveLength(1);
    await github.uninstall(repository.installation);
    await until("the cache to be dropped", () => clones().length === 0);
  });

  test("reviews again when the base is rewound under a green check, and not when it moves on", async () => {
    const { github, repository, start } = await setUpBench();
    const before = await repository.tip("main");
    await repository.commit("main", CHANGE);
    const pull = await repository.openPull({ files: { "README.md": "Hello." } });
    const app = await start({ env: { SWEEP_INTERVAL_SECONDS: "1" } });
    expect((await completed(pull)).conclusion).toBe("success");
    await afterSweeps(app, 2);

    github.requests.length = 0;
    await repository.commit("main", { "Other.md": "Later." });
    await afterSweeps(app, 2);
    expect(github.apiRequests.filter(({ operation }) => operation.startsWith("checks/"))).toEqual([]);
    await repository.setBranch("main", before);
    await until("the check to fail", () => pull.check?.conclusion === "failure");
    expect(rulesCommented(pull)).toEqual(SAMPLE_RULES);
  });

  test("tries a review again that failed on a fault which has passed", async () => {
    const { repository, start, folder } = await setUpBench();
    const app = await start({ env: { SWEEP_INTERVAL_SECONDS: "1" } });
    await app.idle();
    const cache = join(folder, "cache");
    rmSync(cache, { recursive: true });
    writeFileSync(cache, "A file where the cache should be.");
    const pull = await repository.openPull({ files: { "README.md": "Hello." } });
    expect((await completed(pull)).title).toBe("Blocked: could not review");
    rmSync(cache);
    await until("the check to pass", () => pull.check?.conclusion === "success");
  });
});

describe("faults", () => {
  test("an unreachable git fails the check with its cause", async () => {
    const { github, repository, start } = await setUpBench();
    await (await start()).idle();
    github.faults.add({ on: "git", fail: "drop", times: Number.POSITIVE_INFINITY });
    const check = await completed(await repository.openPull({ files: CHANGE }));
    expect(check).toMatchObject({
      conclusion: "failure",
      summary: expect.stringContaining("Could not fetch the source"),
    });
  });

  test("neither an expired token nor a corrupt cache shows in the result", async () => {
    const { github, repository, start, folder, clones } = await setUpBench();
    const app = await start();
    github.faults.add({ on: "git", fail: "expired-token" });
    const first = await repository.openPull({ files: CHANGE });
    await app.idle();
    expect(rulesCommented(first)).toEqual(SAMPLE_RULES);

    const packs = join(folder, "cache", "git-v1", clones()[0], "objects", "pack");
    for (const name of readdirSync(packs).filter((file) => file.endsWith(".pack"))) {
      rmSync(join(packs, name));
      writeFileSync(join(packs, name), "Not a pack.");
    }
    const second = await repository.openPull({ files: CHANGE });
    await app.idle();
    expect(rulesCommented(second)).toEqual(SAMPLE_RULES);
  });

  test("a long rate limit frees the worker for other installations", async () => {
    const { github, repository, start } = await setUpBench();
    const app = await start({ env: { CONCURRENCY: "1" } });
    await app.idle();
    github.faults.add({ on: "pulls/get", fail: "primary-rate-limit", seconds: 1800 });
    const limited = await repository.openPull({ files: CHANGE });
    const other = await github.createRepository("rival/harbor", { files: GAME });
    await completed(await other.openPull({ files: CHANGE }));
    expect(limited.check).toBeUndefined();
    expect(await app.metrics()).toMatchObject({
      'ue_authority_reviews_total{outcome="rate_limited"}': 1,
      'ue_authority_queue_depth{state="waiting"}': 1,
    });
  });

  test("a permission without which there can be no check is named in the log", async () => {
    const { repository, start } = await setUpBench();
    repository.installation.permissions.checks = "read";
    const app = await start();
    await repository.openPull({ files: CHANGE });
    const line = await until("the failure", () => app.log.find(({ level }) => level === "error"));
    expect(line).toMatchObject({ pull: 1, err: { message: expect.stringContaining("checks: write") } });
  });
});

describe("the process", () => {
  test.skipIf(process.platform === "win32")("drains on SIGTERM", async () => {
    const { repository, start, hold } = await setUpBench();
    const app = await start({ env: { CONCURRENCY: "1" } });
    await app.idle();
    const fetching = hold("git");
    const pulls = [await repository.openPull({ files: CHANGE }), await repository.openPull({ files: CHANGE })];
    await fetching.reached;
    const exit = app.stop("SIGTERM");
    await until("the port to close", () => fetch(`${app.url}/healthz`).then(() => false, Boolean));
    fetching.release();
    expect(await exit).toBe(0);
    expect(pulls.map(({ check }) => check?.conclusion)).toEqual(["failure", "failure"]);
    expect(pulls.map((pull) => rulesCommented(pull))).toEqual([SAMPLE_RULES, SAMPLE_RULES]);
  });

  test("reads .env, and says in one line why it will not start", async () => {
    const { github, folder, start } = await setUpBench();
    const serve = (env: object) =>
      spawnSync(process.execPath, [CLI, "serve"], {
        cwd: folder,
        env: { PATH: process.env.PATH, ...github.appEnv, HOST: "127.0.0.1", CACHE_DIR: folder, ...env },
        encoding: "utf8",
        timeout: 30_000,
      });
    const refusal = (text: string) => ({ status: 2, stderr: expect.stringMatching(new RegExp(`^.*${text}.*\n$`)) });
    expect(serve({ WEBHOOK_SECRET: undefined })).toMatchObject(refusal("WEBHOOK_SECRET is not set"));
    expect(serve({ PORT: new URL((await start()).url).port })).toMatchObject(refusal("Cannot listen"));
    writeFileSync(join(folder, ".env"), "WEBHOOK_SECRET=from-the-file\n");
    expect(serve({ WEBHOOK_SECRET: undefined, CACHE_DIR: join(folder, ".env", "cache") })).toMatchObject(
      refusal("CACHE_DIR cannot be written"),
    );
  });
});

describe.skipIf(skipsRedis)("with Redis", () => {
  test("a receiver queues, a worker reviews, and both report an outage", async () => {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    const { github, repository, start } = await setUpBench();
    const env = { REDIS_URL: redis.url };
    const [receiver, worker] = await Promise.all([start({ role: "receiver", env }), start({ role: "worker", env })]);
    await worker.idle();
    const pull = await repository.openPull({ files: CHANGE });
    await worker.idle();
    expect(rulesCommented(pull)).toEqual(SAMPLE_RULES);

    const [opened] = github.webhooks.deliveries;
    expect(await worker.reviewsLogged(1)).toMatchObject([{ delivery: opened.id }]);
    expect(receiver.log.map(({ msg }) => msg)).not.toContain("Reviewed");
    expect(await github.webhooks.send(opened, worker.webhookUrl)).toBe(404);

    await redis.stop();
    expect(await github.webhooks.send(opened)).toBe(500);
    for (const { url } of [receiver, worker]) expect((await fetch(`${url}/healthz`)).status).toBe(503);
    expect(await Promise.all([receiver.stop(), worker.stop()])).toEqual([0, 0]);
  });
});
