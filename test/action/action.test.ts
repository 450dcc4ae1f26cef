import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readCommentMarker } from "../../src/report/markdown/markers.ts";
import { startRunner } from "./runner.ts";

const HEADER = "Source/Arena/Chest.h";
const SOURCE = "Source/Arena/Chest.cpp";

function chest(declared: string[], registered = declared) {
  return {
    [HEADER]: `#pragma once
UCLASS()
class AChest : public AActor
{
	GENERATED_BODY()
public:
	AChest();
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
${declared.map((name) => `\tUPROPERTY(Replicated)\n\tint32 ${name};\n`).join("")}};
`,
    [SOURCE]: `#include "Chest.h"
#include "Net/UnrealNetwork.h"

AChest::AChest()
{
	bReplicates = true;
}

void AChest::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
${registered.map((name) => `\tDOREPLIFETIME(AChest, ${name});\n`).join("")}}
`,
  };
}

const BASE = chest(["Gold"]);
const BROKEN = chest(["Gold", "Gems"], ["Gold"]);
const MENDED = chest(["Gold", "Gems"]);
const READ_ONLY = { contents: "read", pull_requests: "read" } as const;

describe("the Action", () => {
  it("comments once, fails the job, and passes after the fix", async () => {
    const { repo, runJob } = await startRunner(BASE);
    const pull = await repo.openPull({ files: BROKEN, body: "Adds gems." });
    const job = await runJob();
    expect(job).toMatchObject({ exitCode: 1, output: "conclusion=failure\n" });
    expect(job.summary).toContain("property-not-registered");
    expect(job.lines).toEqual([expect.stringMatching(/^::error title=UE Authority::Blocked/)]);
    expect(pull.comments).toMatchObject([{ author: "github-actions[bot]", path: HEADER }]);
    expect(pull.reviews[0]?.body).toContain(`${repo.url}/actions/runs/77`);
    expect(pull.body).toMatch(/^Adds gems\.[\s\S]*- \[ \]/);

    await runJob();
    await pull.push(MENDED);
    expect((await runJob()).exitCode).toBe(0);
    expect(pull.comments.map(({ body }) => readCommentMarker(body)?.state)).toEqual(["fixed"]);
    expect(repo.checkRuns).toEqual([]);
  });

  it("offers a deleted registration back as a suggestion", async () => {
    const { repo, runJob } = await startRunner(MENDED);
    const pull = await repo.openPull({ files: BROKEN });
    await runJob();
    expect(pull.comments).toMatchObject([{ path: SOURCE, side: "RIGHT" }]);
    expect(pull.comments[0]?.body).toMatch(/```suggestion\n[^`]*DOREPLIFETIME\(AChest, Gems\);/);
  });

  it("never asks for an asset", async () => {
    const { repo, runJob } = await startRunner({ ...BASE, "Content/Map.umap": "old map" });
    const pull = await repo.openPull({ files: { ...MENDED, "Content/Map.umap": "new map" } });
    // With the assets gone from the server, asking for one would fail the fetch.
    for (const commit of ["main", pull.head]) {
      const id = execFileSync("git", ["--git-dir", repo.git.dir, "rev-parse", `${commit}:Content/Map.umap`]).toString();
      rmSync(join(repo.git.dir, "objects", id.slice(0, 2), id.slice(2).trim()));
    }
    expect((await runJob()).exitCode).toBe(0);
  });

  it("passes once a required checklist is ticked, under the base's config", async () => {
    const config = ".github/ue-authority.yml";
    const { repo, runJob } = await startRunner({ ...BASE, [config]: "checklist:\n  require: true\n" });
    const pull = await repo.openPull({ files: { ...MENDED, [config]: "checklist:\n  require: false\n" } });
    expect((await runJob()).exitCode).toBe(1);
    await pull.tick();
    expect((await runJob()).exitCode).toBe(0);
  });

  it("falls back to annotations and the summary with a fork's token", async () => {
    const { repo, runJob } = await startRunner(BASE);
    const pull = await repo.openPull({ files: BROKEN, fork: "visitor" });
    const job = await runJob({ permissions: READ_ONLY });
    expect(job.exitCode).toBe(1);
    expect(job.lines[0]).toMatch(/^::error file=Source\/Arena\/Chest\.h,line=\d+,title=property-not-registered%3A /);
    expect(job.summary).toMatch(/Gems[\s\S]*read-only token/);
    expect(pull).toMatchObject({ comments: [], body: null });

    await pull.push(MENDED);
    expect((await runJob({ permissions: READ_ONLY })).exitCode).toBe(0);
  });

  it("reviews a merge group, and posts nothing", async () => {
    const { github, repo, runJob } = await startRunner(BASE);
    const pull = await repo.openPull({ files: BROKEN });
    await pull.enqueue(BROKEN);
    const job = await runJob();
    expect(job.exitCode).toBe(1);
    expect(job.lines[0]).toContain(`::error file=${HEADER}`);
    expect(github.apiRequests.map(({ operation }) => operation)).toEqual(["pulls/list-review-comments"]);
  });

  it("takes a reply at its next run, and in the merge queue", async () => {
    const { github, repo, runJob } = await startRunner(BASE);
    const pull = await repo.openPull({ files: BROKEN });
    await runJob();
    pull.reply(pull.comments[0], "/ue-authority allow a subclass registers it", "maintainer");
    const accepted = { exitCode: 0, summary: expect.stringMatching(/Accepted by maintainer.*a subclass registers it/) };
    expect(await runJob({ delivery: github.webhooks.deliveries[0] })).toMatchObject(accepted);
    await pull.enqueue(BROKEN);
    expect(await runJob()).toMatchObject(accepted);
  });

  it("judges its own commit, and posts nothing, when it is re-run after a later push", async () => {
    const { github, repo, runJob } = await startRunner(BASE);
    const pull = await repo.openPull({ files: BROKEN });
    await pull.push(MENDED);
    const job = await runJob({ delivery: github.webhooks.deliveries[0] });
    expect(job).toMatchObject({ exitCode: 1, summary: expect.stringContaining("Gems") });
    expect(pull).toMatchObject({ comments: [], body: null });
  });

  it("says so when its token posts under another name than it was told", async () => {
    const { repo, runJob } = await startRunner(BASE);
    await repo.openPull({ files: BROKEN });
    expect((await runJob({ env: { INPUT_LOGIN: "studio-bot" } })).summary).toContain("not as `studio-bot`");
  });

  it.each([
    [{ env: { GITHUB_EVENT_NAME: "push" } }, "Run on `pull_request` or `merge_group`"],
    [{ env: { GITHUB_EVENT_NAME: "merge_group" } }, "it lacks `merge_group`"],
    [{ env: { GITHUB_EVENT_PATH: undefined } }, "`GITHUB_EVENT_PATH` is not set"],
    [{ env: { INPUT_TOKEN: "" } }, "The `token` input is empty"],
    [{ env: { INPUT_TOKEN: "wrong" } }, "401"],
    [{ permissions: { pull_requests: "write" } as const }, "`contents: read` is missing"],
  ])("fails with exit code 2 and the cause, given %j", async (options, cause) => {
    const { repo, runJob } = await startRunner(BASE);
    await repo.openPull({ files: MENDED });
    expect(await runJob(options)).toEqual({
      exitCode: 2,
      lines: [expect.stringContaining(cause)],
      summary: expect.stringContaining(cause),
      output: "conclusion=failure\n",
    });
  });
});
