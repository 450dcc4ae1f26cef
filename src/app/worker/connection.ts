import type { Probot } from "probot";
import { z } from "zod";
import type { AppClient } from "../../github/check/run.ts";
import { GitHubClient } from "../../github/client.ts";
import type { Remote } from "../../source/cache/remote.ts";
import type { RepositoryAddress } from "../jobs.ts";
import type { Settings } from "../settings.ts";

const Token = z.object({ token: z.string() });

/** One job's access to one repository, through the API and through git. */
export interface Connection extends AppClient {
  readonly remote: Remote;
  readonly webUrl: string;
}

export async function connect(probot: Probot, settings: Settings, repository: RepositoryAddress): Promise<Connection> {
  const octokit = await probot.auth(repository.installation);
  const [owner = "", repo = ""] = repository.name.split("/");
  const client = new GitHubClient({ octokit, owner, repo });
  // Built from our own settings, never taken from a payload, so that the token can go to no other host.
  const webUrl = `${settings.github.webUrl}/${encodeURIComponent(owner)}/${encodeURIComponent(repo)}`;
  const token = (refresh: boolean): Promise<string> =>
    client.retrying(() =>
      client.call(
        { deed: "get a token for git", permission: "contents: read" },
        async () => Token.parse(await octokit.auth({ type: "installation", refresh })).token,
      ),
    );
  return { client, appId: settings.appId, webUrl, remote: { url: `${webUrl}.git`, token } };
}
