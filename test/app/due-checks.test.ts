import { expect, test } from "vitest";
import { DueChecks } from "../../src/app/worker/due-checks.ts";
import { file, startBench } from "../github/bench.ts";

test("a review that keeps failing is tried four more times, further and further apart", async () => {
  const bench = await startBench();
  bench.duringAnalysis = () => Promise.reject(new Error("ENOSPC"));
  const pull = await bench.reviewed(file({ 20: "int Fine;" }));
  const token = bench.github.workflowToken(bench.repo, { contents: "read" });
  const remote = { url: `${bench.repo.url}.git`, token: async () => token };
  const dueChecks = new DueChecks();
  const triedAt = [];
  for (let sweep = 1; sweep <= 45; sweep++) {
    for await (const _ of dueChecks.find({ ...bench.app(), remote, webUrl: bench.repo.url })) {
      triedAt.push(sweep);
      await bench.review(pull);
    }
  }
  expect(triedAt).toEqual([1, 3, 8, 25]);
});
