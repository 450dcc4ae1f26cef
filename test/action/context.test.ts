import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readContext } from "../../src/action/context.ts";
import { scratchFolder } from "../support/temporary.ts";

const PAGES = "https://github.com/studio/ue-authority/blob/release/1/rules";

test.each([
  ["https://github.com", "/home/runner/work/_actions/studio/ue-authority/release/1", PAGES],
  ["https://github.com", "D:\\a\\_actions\\studio\\ue-authority\\release\\1", PAGES],
  ["https://github.com", "/home/runner/work/game/game/tools/ue-authority", undefined],
  ["https://git.example.com", "/home/runner/work/_actions/studio/ue-authority/main", undefined],
])("on %s, the Action in %s has its rule pages at %s", (server, folder, address) => {
  const event = join(scratchFolder(), "event.json");
  writeFileSync(event, JSON.stringify({ merge_group: { head_sha: "a", base_sha: "b" } }));
  const job = { GITHUB_EVENT_NAME: "merge_group", GITHUB_EVENT_PATH: event, GITHUB_REPOSITORY: "studio/game" };
  const where = { GITHUB_SERVER_URL: server, GITHUB_API_URL: server, GITHUB_ACTION_PATH: folder };
  expect(readContext({ ...job, ...where, INPUT_TOKEN: "token" }).rulePages).toBe(address);
});
