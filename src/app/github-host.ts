import { ReviewError } from "../support/errors.ts";

export interface GitHubHost {
  /** Serves the web pages and git. */
  readonly webUrl: string;
  readonly apiUrl: string;
}

export function readGitHubHost(env: NodeJS.ProcessEnv): GitHubHost {
  if (!env.GHE_HOST) return { webUrl: "https://github.com", apiUrl: "https://api.github.com" };
  const protocol = env.GHE_PROTOCOL || "https";
  if (protocol !== "https" && protocol !== "http") throw new ReviewError("GHE_PROTOCOL must be https or http.");
  const webUrl = `${protocol}://${env.GHE_HOST}`;
  if (/[/@?#\\\s]/.test(env.GHE_HOST) || !URL.canParse(webUrl)) {
    throw new ReviewError("GHE_HOST must be a host name alone, with a port if it needs one, such as git.example.com.");
  }
  // Enterprise Cloud with data residency is laid out as github.com is, not as Enterprise Server.
  const isCloud = /^(?:[\w-]+\.ghe|github)\.com$/i.test(env.GHE_HOST);
  return { webUrl, apiUrl: isCloud ? `${protocol}://api.${env.GHE_HOST}` : `${webUrl}/api/v3` };
}
