// Enterprise Server versions and proxies differ in what they answer.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHANGE, GAME } from "../../demo/sample-game.ts";
import { completed, rulesCommented, running, SAMPLE_RULES, SOURCE, setUpBench } from "./support/bench.ts";
import { until } from "./support/until.ts";

const DISPENSABLE = ["html_url", "external_id", "output", "app", "head_sha", "draft", "state", "commit_id", "side"];

test("a review does without the fields that it can, and still posts nothing twice", async () => {
  const { github, repository, app, start } = await running();
  for (const field of DISPENSABLE) github.omittedFields.add(field);
  const pull = await repository.openPull({ files: CHANGE });
  await app.idle();
  await pull.rerun();
  await app.idle();
  expect(repository.checksOn(pull.head)).toMatchObject([{ title: expect.stringContaining("Blocked: 2 errors") }]);
  expect(rulesCommented(pull)).toEqual(SAMPLE_RULES);

  await pull.push({ ...GAME, [SOURCE]: `${GAME[SOURCE]}// Nothing more.\n` });
  await app.idle();
  expect([pull.check?.conclusion, rulesCommented(pull, "fixed")]).toEqual(["success", SAMPLE_RULES]);

  await app.stop();
  github.requests.length = 0;
  await (await start()).idle();
  expect(github.apiRequests.map(({ operation }) => operation)).not.toContain("pulls/get");
});

test.each(["apps/list-installations", "apps/list-repos-accessible-to-installation", "pulls/list"])(
  "a 404 from %s is logged, and webhooks are still served",
  async (operation) => {
    const { github, repository, start, folder } = await setUpBench();
    github.faults.add({ on: operation, fail: 404, times: Number.POSITIVE_INFINITY });
    const keyFile = join(folder, "key.pem");
    writeFileSync(keyFile, github.appEnv.PRIVATE_KEY);
    const app = await start({ env: { PRIVATE_KEY: "", PRIVATE_KEY_PATH: keyFile } });
    await until("the refusal", () => JSON.stringify(app.log).includes("GitHub answered 404"));
    const check = await completed(await repository.openPull({ files: { "README.md": "Hello." } }));
    expect(check.conclusion).toBe("success");
  },
);
