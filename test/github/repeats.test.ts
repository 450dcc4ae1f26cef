import { describe, expect, it } from "vitest";
import { file, QUICK, startBench, states } from "./bench.ts";

const BUGS = file({ 10: "error(Buy);", 30: "error(Sell);" });
const timing = { ...QUICK, requestTimeoutMs: 3000, lateWriteMs: [1, 1] };

/** GitHub gives no answer to the first review, and applies it once `isTime` says so of a later request. */
async function withSlowReview(isTime: (operation: string, listings: number) => boolean) {
  const bench = await startBench();
  const pull = await bench.repo.openPull({ files: BUGS });
  let apply: (() => void) | undefined;
  let listings = 0;
  const applied = async () => {
    const before = pull.reviews.length;
    apply?.();
    apply = undefined;
    await expect.poll(() => pull.reviews.length, { timeout: 20_000 }).toBeGreaterThan(before);
  };
  bench.github.onRequest = ({ operation }) => {
    if (operation === "pulls/create-review" && bench.sent(operation).length === 1) {
      return new Promise<void>((resolve) => {
        apply = resolve;
      });
    }
    if (apply && operation === "pulls/list-review-comments") listings++;
    return apply && isTime(operation, listings) && applied();
  };
  await bench.review(pull, { timing });
  return { bench, pull };
}

const postedTwice = () => withSlowReview((operation) => operation === "checks/update");

describe("a review that GitHub applies long after it timed out", () => {
  it("is waited for, and not sent again", async () => {
    const { bench, pull } = await withSlowReview((_, listings) => listings === 2);
    expect(bench.sent("pulls/create-review")).toHaveLength(1);
    expect([states(pull), pull.check.annotations]).toEqual([["open", "open"], []]);
  });

  it("is removed by the next run if it was, and a later finding on that head still gets its comment", async () => {
    const { bench, pull } = await postedTwice();
    const [first, second] = pull.comments;
    expect(pull.comments).toHaveLength(4);
    await bench.review(pull);
    expect(pull.comments).toEqual([first, second]);
    expect(pull.reviews.map(({ body }) => body.includes("removed the repeat"))).toEqual([false, true]);

    pull.comments.pop();
    await bench.review(pull);
    expect(states(pull)).toEqual(["open", "open"]);
  });

  it("loses no reply, and a repeat that stays is never called fixed", async () => {
    const { bench, pull } = await postedTwice();
    const [buy, sell, buyAgain, sellAgain] = pull.comments;
    const replies = [
      pull.reply(buyAgain, "Why?"),
      pull.reply(sell, "Hm."),
      pull.reply(sellAgain, "/ue-authority allow it is cosmetic"),
    ];
    await pull.push({ "README.md": "More\n" });
    await bench.review(pull);
    expect(pull.comments).toEqual([sell, buyAgain, sellAgain, ...replies]);
    expect(pull.comments).not.toContain(buy);
    expect(states(pull).slice(0, 3)).toEqual(["allowed", "open", "allowed"]);
  });
});
