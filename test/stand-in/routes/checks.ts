import { APP_ID } from "../credentials.ts";
import { padded } from "../openapi/description.ts";
import { type Annotation, type CheckRun, found, invalid, nextId, Refusal } from "../records.ts";
import { checkRunJson } from "../resources.ts";
import type { Call, Routes } from "./route.ts";

interface CheckBody {
  name: string;
  head_sha: string;
  external_id?: string;
  status?: string;
  conclusion?: string;
  output?: { title?: string; summary: string; text?: string; annotations?: Annotation[] };
}

const MAX_TEXT_BYTES = 65_535;
const MAX_TITLE_LENGTH = 255;

function apply(run: CheckRun, { external_id, status, conclusion, output }: CheckBody): void {
  const annotations = output?.annotations ?? [];
  const texts = [output?.summary, output?.text, ...annotations.map(({ message }) => message)];
  if (texts.some((text = "") => Buffer.byteLength(text) > MAX_TEXT_BYTES))
    throw invalid("Only 65535 bytes are allowed");
  if (annotations.some(({ title = "" }) => title.length > MAX_TITLE_LENGTH)) throw invalid("The title is too long");
  if (annotations.some((it) => it.start_column !== undefined && it.start_line !== it.end_line)) {
    throw invalid("Columns need a single line");
  }
  if (annotations.some((it) => it.start_line < 1 || it.end_line < it.start_line)) throw invalid("Invalid lines");
  if (status === "completed" && !conclusion) throw invalid("A completed run needs a conclusion");

  run.externalId = external_id ?? run.externalId;
  run.conclusion = conclusion ?? run.conclusion;
  // GitHub accepts a request to reopen a completed run, and ignores it.
  run.status = run.conclusion ? "completed" : (status ?? run.status);
  run.title = output?.title ?? run.title;
  run.summary = output?.summary ?? run.summary;
  run.text = output?.text ?? run.text;
  run.annotations.push(...annotations);
}

function runOf({ repository, params }: Call<unknown>): CheckRun {
  return found(repository().checkRuns.find(({ id }) => id === Number(params.check_run_id)));
}

export const checkRoutes: Routes = {
  "checks/create": {
    needs: "checks=write",
    async answer({ repository, body }: Call<CheckBody>) {
      const { name, head_sha: head } = body;
      if (!(await repository().git.resolve(head))) throw invalid(`No commit found for SHA: ${head}`);
      const blank = { externalId: "", status: "queued", conclusion: null, title: null, summary: null, text: null };
      const run: CheckRun = { id: nextId(), appId: APP_ID, name, head, annotations: [], ...blank };
      apply(run, body);
      repository().checkRuns.push(run);
      return checkRunJson(repository(), run);
    },
  },
  "checks/update": {
    needs: "checks=write",
    answer(call: Call<CheckBody>) {
      const run = runOf(call);
      if (run.appId !== APP_ID) throw new Refusal(403, "A check run can only be modified by the App that created it.");
      apply(run, call.body);
      return checkRunJson(call.repository(), run);
    },
  },
  "checks/list-for-ref": {
    needs: "checks=read",
    answer({ repository, params, query, page }) {
      const isWanted = ({ head, name, appId }: CheckRun) =>
        head === params.ref && name === (query.check_name ?? name) && appId === Number(query.app_id ?? appId);
      const all = repository().checkRuns.filter(isWanted).reverse();
      const isLatest = (run: CheckRun) =>
        run === all.find(({ name, appId }) => name === run.name && appId === run.appId);
      const runs = query.filter === "all" ? all : all.filter(isLatest);
      return { total_count: runs.length, check_runs: page(runs).map((run) => checkRunJson(repository(), run)) };
    },
  },
  "checks/list-annotations": {
    needs: "checks=read",
    answer: (call) => call.page(runOf(call).annotations).map((annotation) => padded("check-annotation", annotation)),
  },
};
