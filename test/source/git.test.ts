import { afterEach, expect, test, vi } from "vitest";
import { gitText, runGit } from "../../src/source/git.ts";
import { folderWith, repositoryWith } from "../support/local-repository.ts";
import { serveOnLoopback } from "../support/temporary.ts";

afterEach(() => vi.unstubAllEnvs());

test("passes input and variables, and no argument through a shell", async () => {
  const { root } = repositoryWith({});
  expect(await gitText(["hash-object", "--stdin"], { cwd: root, input: "a\n" })).toBe(
    "78981922613b2afb6025042ff6bd878ac1994e85",
  );
  const env = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "a.$(b) c.d", GIT_CONFIG_VALUE_0: "given" };
  expect(await gitText(["config", "a.$(b) c.d"], { cwd: root, env })).toBe("given");
});

test("a failure is one line with git's own cause", async () => {
  const { root } = repositoryWith({});
  await expect(runGit(["-c", "a.b=c", "ls-tree", "nowhere"], { cwd: root })).rejects.toMatchObject({
    message: "git ls-tree failed: Not a valid object name nowhere",
    status: 128,
  });
});

test("says so when git is missing", async () => {
  await expect(runGit(["version"], { env: { PATH: folderWith({}) } })).rejects.toThrow("git was not found");
});

test("inside another repository's hook, it still reads the folder that was asked for", async () => {
  const [wanted, other] = [repositoryWith({ "A.h": "" }), repositoryWith({ "B.h": "" })];
  vi.stubEnv("GIT_DIR", `${other.root}/.git`);
  vi.stubEnv("GIT_INDEX_FILE", `${other.root}/.git/index`);
  expect(await gitText(["ls-files"], { cwd: wanted.root })).toBe("A.h");
});

test("a time-out or an abort ends a fetch from a server that never answers", async () => {
  const controller = new AbortController();
  const { host } = await serveOnLoopback((request) => request.url?.startsWith("/abort") && controller.abort());
  const env = { no_proxy: "127.0.0.1" };
  await expect(runGit(["ls-remote", `http://${host}/wait`], { env, timeoutMs: 200 })).rejects.toThrow(
    "did not finish in 0.2 s",
  );
  await expect(runGit(["ls-remote", `http://${host}/abort`], { env, signal: controller.signal })).rejects.toThrow(
    "cancelled",
  );
});
