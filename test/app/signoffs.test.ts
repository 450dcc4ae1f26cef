// Ticks and approvals, with the built App and the real rules.
import { expect, test } from "vitest";
import { CHANGE, GAME } from "../../demo/sample-game.ts";
import { readTicks } from "../../src/report/description/description.ts";
import { CONFIG, HEADER, running, SOURCE } from "./support/bench.ts";
import { until } from "./support/until.ts";

const NEEDS_APPROVAL = { [CONFIG]: "allow-needs-approval: true\n" };
const ALLOWED = {
  [HEADER]: GAME[HEADER].replace(
    "};",
    "\t// ue-authority: allow(property-not-registered) Kept for old saves.\n\tUPROPERTY(Replicated)\n\tint32 Bait;\n};",
  ),
};

test("ticks turn the check green, and hold until the code behind them changes", async () => {
  const { repository, app } = await running({ [CONFIG]: "fail-on: never\nchecklist:\n  require: true\n" });
  const pull = await repository.openPull({ files: CHANGE, body: "Selling fish.  \nSoon." });
  const after = async (deed?: Promise<unknown>) => {
    await deed;
    await app.idle();
    return { conclusion: pull.check?.conclusion, ticks: [...readTicks(pull.body).keys()] };
  };
  expect(await after()).toEqual({ conclusion: "failure", ticks: [] });
  expect((await after(pull.tick("Tested on"))).conclusion).toBe("failure");
  const ticked = await after(pull.tick());
  expect(ticked).toMatchObject({ conclusion: "neutral" });
  expect(ticked.ticks.length).toBeGreaterThan(1);
  expect(pull.body).toContain("Failed");

  expect(await after(pull.edit(`Edited in a browser.\r\n${pull.body}`))).toEqual(ticked);
  const tidied = { [SOURCE]: CHANGE[SOURCE].replace("\tCoins += Amount;", "\t// Cash.\n\tCoins  +=  Amount;") };
  const elsewhere = { "Source/Harbor/Tide.cpp": "int32 Tide()\n{\n\treturn 2;\n}\n" };
  expect(await after(pull.push({ ...tidied, ...elsewhere }))).toEqual(ticked);

  await repository.commit("main", { "Source/Harbor/Wind.cpp": "int32 Wind()\n{\n\treturn 3;\n}\n" });
  expect(await after(pull.forcePush({ ...CHANGE, ...tidied }))).toEqual(ticked);

  const changed = await after(
    pull.push({ [SOURCE]: CHANGE[SOURCE].replace("Coins += Amount", "Coins += Amount * 2") }),
  );
  expect(changed.conclusion).toBe("failure");
  expect(changed.ticks.length).toBeLessThan(ticked.ticks.length);
  expect(pull.body).toContain("withdrawn");
  expect(await after(pull.tick())).toEqual(ticked);
  expect(pull.body).toMatch(/^Edited in a browser\.\r\nSelling fish\. {2}\r\nSoon\./);
});

test("an approval accepts an allowed error, until it is dismissed or the head moves", async () => {
  const { repository, app } = await running(NEEDS_APPROVAL);
  const pull = await repository.openPull({ files: ALLOWED });
  const after = async (deed?: Promise<unknown>) => {
    await deed;
    await app.idle();
    return pull.check?.conclusion;
  };
  expect(await after()).toBe("failure");
  expect(pull.check?.summary).toContain("Kept for old saves.");
  expect(await after(pull.approve("author"))).toBe("failure");
  const approval = await pull.approve();
  expect(await after()).toBe("success");
  expect(await after(pull.dismiss(approval))).toBe("failure");
  expect(await after(pull.approve())).toBe("success");
  expect(await after(pull.push({ "README.md": "More." }))).toBe("failure");
});

test("the sweep finds an approval and a dismissal whose webhooks were lost", async () => {
  const { github, repository, app } = await running(NEEDS_APPROVAL, { SWEEP_INTERVAL_SECONDS: "1" });
  github.webhooks.url = undefined;
  const pull = await repository.openPull({ files: ALLOWED });
  const concluded = (conclusion: string) => until(conclusion, () => pull.check?.conclusion === conclusion);
  await concluded("failure");
  const approval = await pull.approve();
  await concluded("success");

  await app.idle();
  github.requests.length = 0;
  const sent = (operation: string) => github.requests.filter((request) => request.operation === operation);
  await until("two sweeps", () => sent("pulls/list-reviews").length >= 2);
  expect(sent("pulls/get")).toEqual([]);
  await pull.dismiss(approval);
  await concluded("failure");
});
