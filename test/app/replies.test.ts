import { expect, test } from "vitest";
import { CHANGE } from "../../demo/sample-game.ts";
import { running } from "./support/bench.ts";

test("replies conclude the check again as they come, change and go, and hold in the merge queue", async () => {
  const { repository, app } = await running({}, { RULE_PAGES_URL: "https://git.example/tools/rules" });
  const pull = await repository.openPull({ files: CHANGE });
  await app.idle();
  const threads = [...pull.comments];
  expect(threads[0].body).toContain("](https://git.example/tools/rules/");
  const after = async (deed: Promise<unknown>) => {
    await deed;
    await app.idle();
    return pull.check?.conclusion;
  };

  await after(pull.sendReply(threads[0], "Is this right?"));
  expect(await app.reviewsLogged(1)).toHaveLength(1);
  for (const thread of threads) await pull.sendReply(thread, "/ue-authority allow it is a prototype");
  await app.idle();
  expect(pull.check?.conclusion).toBe("success");

  const group = await pull.enqueue(CHANGE);
  await app.idle();
  await after(repository.rerun(group.head));
  expect(repository.checksOn(group.head)).toMatchObject([{ conclusion: "success" }]);

  const reply = pull.comments.findLast(({ replyTo }) => replyTo === threads[0].id);
  expect(await after(pull.editComment(reply, "No, let us mend it."))).toBe("failure");
  expect(await after(pull.editComment(reply, "/ue-authority allow after all"))).toBe("success");
  expect(await after(pull.deleteComment(reply))).toBe("failure");
});
