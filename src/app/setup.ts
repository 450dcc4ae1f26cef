import { randomBytes } from "node:crypto";
import { access, appendFile, chmod, constants, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { dirname, join, resolve } from "node:path";
import { ProbotOctokit } from "probot";
import { parse } from "yaml";
import { messageOf, ReviewError } from "../support/errors.ts";
import { packageRoot } from "../support/package-root.ts";
import { ENV_FILE, readEnvFile } from "./env-file.ts";
import { type GitHubHost, readGitHubHost } from "./github-host.ts";
import { answer, listen } from "./listen.ts";
import { WEBHOOK_PATH } from "./server.ts";
import { readPort } from "./settings.ts";

const LOOPBACK = "127.0.0.1";

export interface SetupOptions {
  /** Where GitHub will reach the App. */
  readonly webhookUrl: string;
  /** The organisation that will own the App; by default, the person who registers it. */
  readonly org?: string;
  /** An App's name is unique on its GitHub host. */
  readonly name?: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly envFile?: string;
  readonly print?: (line: string) => void;
}

/**
 * Registers the App from app.yml by the manifest flow, and writes its credentials to .env as Probot does.
 * Probot's own set-up server is not used: it takes app.yml from the working folder, sends webhooks to a public relay,
 * and accepts a code from anyone.
 */
export async function setup(options: SetupOptions): Promise<void> {
  const { envFile = ENV_FILE, print = console.log } = options;
  const env = { ...readEnvFile(envFile), ...(options.env ?? process.env) };
  const github = readGitHubHost(env);
  const manifest = await readManifest(options);
  await checkEnvFile(envFile);

  const server = createServer();
  const origin = `http://${LOOPBACK}:${await listen(server, LOOPBACK, readPort(env))}`;
  const state = randomBytes(16).toString("hex");
  const owner = options.org ? `/organizations/${encodeURIComponent(options.org)}` : "";
  const page = formPage(`${github.webUrl}${owner}/settings/apps/new?state=${state}`, {
    ...manifest,
    redirect_url: `${origin}/registered`,
  });

  const installUrl = await new Promise<string>((finish) => {
    const handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
      const { pathname, searchParams } = new URL(request.url ?? "/", origin);
      const code = searchParams.get("code");
      if (searchParams.get("state") !== state) return answer(response, 404, "Use the address that setup printed.");
      if (pathname !== "/registered" || !code) {
        return void response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
      }
      const location = `${await register(code, github, env, envFile)}/installations/new`;
      response.once("close", () => finish(location));
      response.writeHead(302, { location }).end();
    };
    server.on("request", (request, response) => {
      // The App exists by now, and only this code gives its key, so we stay up for another try.
      handle(request, response).catch((error: unknown) => {
        const message = `Could not finish the registration: ${messageOf(error)}. Reload the page to try again.`;
        print(message);
        answer(response, 502, message);
      });
    });
    print(`Open ${origin}/?state=${state} in a browser to register the App.`);
  });
  server.close();
  server.closeAllConnections();
  print(`The App is registered, and its credentials are in ${resolve(envFile)}. Keep that file secret.`);
  print(`Install it on your repositories at ${installUrl}, then run \`ue-authority serve\`.`);
}

async function readManifest({ webhookUrl, name }: SetupOptions): Promise<object> {
  if (!/^https?:\/\//.test(webhookUrl) || !URL.canParse(webhookUrl)) {
    throw new ReviewError("The App's address must be a URL that GitHub can reach, such as https://bot.example.com.");
  }
  const hook = new URL(webhookUrl);
  const path = hook.pathname.replace(/\/+$/, "");
  hook.pathname = path.endsWith(WEBHOOK_PATH) ? path : path + WEBHOOK_PATH;
  const manifest: object = parse(await readFile(join(packageRoot(), "app.yml"), "utf8"));
  return { ...manifest, ...(name ? { name } : {}), url: hook.origin, hook_attributes: { url: hook.href } };
}

/** GitHub shows the private key once, so anything that would stop us from saving it is found first. */
async function checkEnvFile(envFile: string): Promise<void> {
  if (readEnvFile(envFile).APP_ID) {
    throw new ReviewError(`${envFile} already holds an App. Move it away to register another.`);
  }
  try {
    await access(dirname(resolve(envFile)), constants.W_OK);
  } catch (error) {
    throw new ReviewError(`Cannot write ${envFile}: ${messageOf(error)}`);
  }
}

/** Trades the code for the App's credentials, saves them, and returns the App's page. */
async function register(code: string, github: GitHubHost, env: NodeJS.ProcessEnv, envFile: string): Promise<string> {
  const octokit = new ProbotOctokit({
    baseUrl: github.apiUrl,
    retry: { enabled: false },
    throttle: { enabled: false },
  });
  const { data: app } = await octokit.rest.apps.createFromManifest({ code }).catch((error: { status?: number }) => {
    throw error.status === 404 ? new ReviewError("GitHub does not know the code, which lasts an hour") : error;
  });
  const variables = {
    APP_ID: app.id,
    // One line without quotes, which Node, docker's --env-file and compose all read alike.
    PRIVATE_KEY: Buffer.from(app.pem).toString("base64"),
    WEBHOOK_SECRET: app.webhook_secret,
    GHE_HOST: env.GHE_HOST,
    GHE_PROTOCOL: env.GHE_PROTOCOL,
  };
  const lines = Object.entries(variables).flatMap(([name, value]) => (value ? [`${name}=${value}\n`] : []));
  await appendFile(envFile, "\n", { mode: 0o600 });
  await chmod(envFile, 0o600);
  await appendFile(envFile, lines.join(""));
  return app.html_url;
}

function formPage(action: string, manifest: object): string {
  const quote = (text: string): string => text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<!doctype html>
<html lang="en">
<title>Register UE Authority</title>
<h1>Register UE Authority</h1>
<p>GitHub will ask you to confirm this App, then send you back here so that its credentials can be saved.</p>
<pre>${quote(JSON.stringify(manifest, null, 2))}</pre>
<form method="post" action="${quote(action)}">
  <input type="hidden" name="manifest" value="${quote(JSON.stringify(manifest))}">
  <button>Register on GitHub</button>
</form>
</html>
`;
}
