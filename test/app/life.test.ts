import { expect, test } from "vitest";
import { CHANGE, GAME } from "../../demo/sample-game.ts";
import { CONFIG, completed, rulesCommented, running, SAMPLE_RULES, SOURCE } from "./support/bench.ts";

test("a pull request is reviewed once, and its comments follow a push that mends it", async () => {
  const { github, repository, app } = await running();
  github.requests.length = 0;
  const pull = await repository.openPull({ files: CHANGE, body: "Selling fish." });
  await app.idle();
  expect(pull.check).toMatchObject({ name: "UE Authority", status: "completed", conclusion: "failure" });
  expect(rulesCommented(pull)).toEqual(SAMPLE_RULES);
  expect(pull.body).toMatch(/^Selling fish\./);
  expect(github.apiRequests.length).toBeLessThanOrEqual(12);

  const [opened] = github.webhooks.deliveries;
  expect(await app.reviewsLogged(1)).toMatchObject([
    { delivery: opened.id, repository: "studio/harbor", pull: 1, outcome: "failure", head: pull.head },
  ]);
  expect(await app.metrics()).toMatchObject({
    'ue_authority_reviews_total{outcome="failure"}': 1,
    ue_authority_review_seconds_count: 1,
    ue_authority_blobs_fetched_total: 8,
  });

  await Promise.all([github.webhooks.send(opened), github.webhooks.send(opened)]);
  await app.idle();
  expect(pull.reviews).toHaveLength(1);
  expect(repository.checksOn(pull.head)).toHaveLength(1);

  await pull.push({ ...GAME, [SOURCE]: `${GAME[SOURCE]}// Nothing more.\n` });
  await app.idle();
  expect(pull.check?.conclusion).toBe("success");
  expect(rulesCommented(pull, "fixed")).toEqual(SAMPLE_RULES);
  expect((await app.metrics()).ue_authority_blobs_fetched_total).toBe(9);

  const output = JSON.stringify(app.log) + app.stderr();
  const secrets = [...github.credentials.tokens.keys(), github.webhooks.secret, "PRIVATE KEY"];
  expect(secrets.filter((secret) => output.includes(secret))).toEqual([]);
});

test("a change without C++ passes, and neither downloads nor parses a file", async () => {
  const { repository, app } = await running();
  const pull = await repository.openPull({ files: { "Content/Quay.umap": "an asset" } });
  expect((await completed(pull)).conclusion).toBe("success");
  expect(await app.metrics()).toMatchObject({
    ue_authority_blobs_fetched_total: 0,
    ue_authority_blobs_parsed_total: 0,
  });
});

test("the latest push wins over a review that is under way", async () => {
  const { repository, app, hold } = await running();
  const fetching = hold("git");
  const pull = await repository.openPull({ files: CHANGE });
  await fetching.reached;
  await pull.forcePush({ "README.md": "First try." });
  await pull.forcePush({ "README.md": "Second try." });
  fetching.release();
  await app.idle();
  expect(pull.check?.conclusion).toBe("success");
  expect(pull.comments).toEqual([]);
  expect((await app.reviewsLogged(2)).map(({ outcome }) => outcome)).toEqual(["superseded", "success"]);
});

test("a draft is commented on once it is ready, and a retarget is reviewed anew", async () => {
  const { repository, app } = await running();
  const pull = await repository.openPull({ files: CHANGE, draft: true });
  await app.idle();
  expect([pull.check?.conclusion, pull.comments]).toEqual(["failure", []]);
  await pull.markReady();
  await app.idle();
  expect(rulesCommented(pull)).toEqual(SAMPLE_RULES);

  await repository.commit("relaxed", { [CONFIG]: "fail-on: never\n" });
  await pull.retarget("relaxed");
  await app.idle();
  expect(pull.check?.conclusion).toBe("neutral");
});

test("a warm process parses only what a push changed", async () => {
  const { repository, app } = await running();
  const parsed = async () => {
    await app.idle();
    return (await app.metrics()).ue_authority_blobs_parsed_total;
  };
  const pull = await repository.openPull({ files: CHANGE });
  // Four files in two versions, less any whose declarations and bodies are all in the other version.
  const first = await parsed();
  expect(first).toBeGreaterThanOrEqual(4);
  expect(first).toBeLessThanOrEqual(8);
  await pull.push({ [SOURCE]: CHANGE[SOURCE].replace("--Bait;", "Bait -= 2;") });
  expect(await parsed()).toBe(first + 1);
  await pull.rerun();
  expect(await parsed()).toBe(first + 1);
  expect(await app.reviewsLogged(3)).toHaveLength(3);
  expect(rulesCommented(pull)).toEqual(SAMPLE_RULES);
});

test("a base branch may have a slash in its name, and a tag of that name", async () => {
  const { repository, app } = await running();
  await repository.git.setRef("refs/tags/release/1.0", await repository.tip("main"));
  await repository.commit("release/1.0", { [CONFIG]: "fail-on: never\n" });
  const pull = await repository.openPull({ files: CHANGE, base: "release/1.0" });
  await app.idle();
  expect(pull.check?.conclusion).toBe("neutral");
});

test("a broken config at the base fails every check, until a pull request mends it", async () => {
  const { repository, app } = await running({ [CONFIG]: "rules:\n  missing-removals: error\n" });
  const mended = { [CONFIG]: "rules:\n  missing-removal: error\n" };
  const bystander = await repository.openPull({ files: { "README.md": "Hello." } });
  const mender = await repository.openPull({ files: mended });
  await app.idle();
  expect(bystander.check?.conclusion).toBe("failure");
  expect(bystander.check?.summary).toContain("Did you mean `missing-removal`?");
  expect(mender.check).toMatchObject({ conclusion: "success", summary: expect.stringContaining("config is broken") });

  await repository.commit("main", mended);
  await bystander.rerun();
  const selfServing = await repository.openPull({ files: { ...CHANGE, [CONFIG]: "fail-on: never\n" } });
  await app.idle();
  expect([bystander.check?.conclusion, selfServing.check?.conclusion]).toEqual(["success", "failure"]);
});

test.each(["check_run", "check_suite"] as const)("a fork's failed check is mended by a %s re-run", async (what) => {
  const { github, repository, app } = await running();
  github.faults.add({ on: "git", fail: 301 });
  const pull = await repository.openPull({ files: { "README.md": "Hello." }, fork: "visitor" });
  await app.idle();
  expect(pull.check).toMatchObject({ conclusion: "failure", summary: expect.stringContaining("Could not fetch") });
  await pull.rerun(what);
  await app.idle();
  expect(pull.check?.conclusion).toBe("success");
});

test("a merge group gets its check, and can be run again", async () => {
  const { github, repository, app } = await running();
  const pull = await repository.openPull({ files: { "README.md": "Hello." } });
  await app.idle();
  github.faults.add({ on: "git", fail: 301 });
  const { head } = await pull.enqueue(CHANGE);
  await app.idle();
  expect(repository.checksOn(head).at(-1)?.summary).toContain("Could not fetch");
  await repository.rerun(head);
  await app.idle();
  expect(repository.checksOn(head).at(-1)).toMatchObject({
    conclusion: "failure",
    summary: expect.stringContaining("ServerSellCatch"),
  });
});

test.each(["close", "push"] as const)("a shared head is cleared when the worse side does a %s", async (deed) => {
  const { repository, app } = await running();
  await repository.commit("relaxed", { [CONFIG]: "fail-on: never\n" });
  const strict = await repository.openPull({ files: CHANGE });
  await app.idle();
  const relaxed = await repository.openPull({ head: strict.head, base: "relaxed" });
  await app.idle();
  expect(relaxed.check?.conclusion).toBe("failure");
  await (deed === "close" ? strict.close() : strict.push({ "README.md": "More." }));
  await app.idle();
  expect(relaxed.check?.conclusion).toBe("neutral");
});

test("uninstalling drops that installation's source, and no other's", async () => {
  const { github, repository, app, clones } = await running();
  const other = await github.createRepository("rival/harbor", { files: GAME });
  await Promise.all([repository.openPull({ files: CHANGE }), other.openPull({ files: CHANGE })]);
  await app.idle();
  expect(clones()).toHaveLength(2);
  await github.uninstall(repository.installation);
  await app.idle();
  expect(clones()).toEqual([`${other.installation.id}-${other.id}.git`]);
});
