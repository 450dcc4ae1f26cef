import type { Logger } from "pino";
import type { Probot } from "probot";
import { mentionsCommand } from "../github/comments/replies.ts";
import { editNeedsReview } from "../github/description.ts";
import { queuedPullOf } from "../github/merge-group.ts";
import { type Enqueue, type Job, logFieldsOf, type RepositoryTask } from "./jobs.ts";

interface Delivery {
  readonly id: string;
}

interface RepositoryDelivery extends Delivery {
  readonly payload: {
    readonly installation?: { readonly id: number };
    readonly repository?: { readonly id: number; readonly full_name: string };
  };
}

/** The Probot app. Its handlers only queue, and never call GitHub, so that every delivery is answered at once. */
export function queueEvents(enqueue: Enqueue, appId: number, log: Logger): (app: Probot) => void {
  const add = async ({ id }: Delivery, job: Job): Promise<void> => {
    const traced = { ...job, delivery: id };
    await enqueue(traced);
    log.info(logFieldsOf(traced), "Queued");
  };
  const addTask = async (delivery: RepositoryDelivery, task: RepositoryTask): Promise<void> => {
    const { installation, repository } = delivery.payload;
    // A repository's own webhook names no installation, so there is nobody to act as.
    if (!installation || !repository) return;
    const address = { installation: installation.id, id: repository.id, name: repository.full_name };
    await add(delivery, { ...task, repository: address });
  };
  const addPull = (delivery: RepositoryDelivery & { payload: { pull_request: { number: number } } }): Promise<void> =>
    addTask(delivery, { kind: "pull-request", number: delivery.payload.pull_request.number });

  return (app) => {
    app.on(
      ["pull_request.opened", "pull_request.reopened", "pull_request.ready_for_review", "pull_request.closed"],
      addPull,
    );
    app.on("pull_request.synchronize", async (context) => {
      await addPull(context);
      await addTask(context, { kind: "vacated", head: context.payload.before, number: context.payload.number });
    });
    app.on("pull_request.edited", async (context) => {
      const { changes = {}, pull_request, sender } = context.payload;
      if (pull_request.state === "open" && editNeedsReview({ changes, pull_request, sender })) await addPull(context);
    });
    app.on(["pull_request_review.submitted", "pull_request_review.dismissed"], async (context) => {
      const { review, pull_request } = context.payload;
      // A comment, as our own reviews are, neither gives nor withdraws an approval.
      if (pull_request.state === "open" && review.state.toLowerCase() !== "commented") await addPull(context);
    });
    app.on("pull_request_review_comment", async (context) => {
      const { payload } = context;
      const before = payload.action === "edited" ? payload.changes?.body?.from : undefined;
      // Our own comments quote the command, so it counts in a reply, or in a comment that is deleted with its replies.
      const matters = Boolean(payload.comment.in_reply_to_id) || payload.action === "deleted";
      const hasCommand = mentionsCommand(payload.comment.body) || mentionsCommand(before);
      const isByPerson = payload.sender?.type !== "Bot";
      if (payload.pull_request.state === "open" && matters && hasCommand && isByPerson) await addPull(context);
    });
    app.on("check_run.rerequested", async (context) => {
      const run = context.payload.check_run;
      if (run.app?.id === appId) await addTask(context, { kind: "rerun", head: run.head_sha });
    });
    app.on("check_suite.rerequested", async (context) => {
      const suite = context.payload.check_suite;
      if (suite.app.id === appId) await addTask(context, { kind: "rerun", head: suite.head_sha });
    });
    app.on("merge_group.checks_requested", (context) => {
      const { head_sha: head, base_sha: base, head_ref: branch } = context.payload.merge_group;
      return addTask(context, { kind: "merge-group", head, base, queuedPull: queuedPullOf(branch) });
    });
    app.on(["installation.deleted", "installation.suspend"], (context) =>
      add(context, { kind: "forget", installation: context.payload.installation.id }),
    );
    app.on("installation_repositories.removed", async (context) => {
      const { installation, repositories_removed } = context.payload;
      for (const { id } of repositories_removed) {
        await add(context, { kind: "forget", installation: installation.id, repositoryId: id });
      }
    });
  };
}
