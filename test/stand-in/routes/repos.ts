import { padded } from "../openapi/description.ts";
import { found, Refusal } from "../records.ts";
import { userJson } from "../resources.ts";
import type { Routes } from "./route.ts";

export const repoRoutes: Routes = {
  "repos/compare-commits-with-basehead": {
    needs: "contents=read",
    async answer({ repository, params }) {
      const { git } = repository();
      const [baseName = "", headName = ""] = String(params.basehead).split("...");
      // Unlike git, GitHub takes a branch before a tag of the same name. A full ref is not a documented form.
      if (baseName.startsWith("refs/")) throw new Refusal(404, "Not Found");
      const base = found((await git.resolve(`refs/heads/${baseName}`)) ?? (await git.resolve(baseName)));
      const mergeBase = await git.mergeBase(base, headName);
      if (!mergeBase) throw new Refusal(404, `No common ancestor between ${baseName} and ${headName}.`);
      const commit = (sha: string) => ({ sha, author: null, committer: null });
      const status = mergeBase === base ? "ahead" : "diverged";
      return padded("commit-comparison", { status, base_commit: commit(base), merge_base_commit: commit(mergeBase) });
    },
  },
  "repos/get-collaborator-permission-level": {
    needs: "metadata=read",
    answer({ repository, params: { username = "" } }) {
      if (username.endsWith("[bot]")) throw new Refusal(404, `${username} is not a user`);
      const permission = repository().collaborators.get(username) ?? "read";
      return { permission, role_name: permission, user: { ...userJson(username), role_name: permission } };
    },
  },
};
