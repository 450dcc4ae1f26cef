import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { permits } from "./credentials.ts";
import { faultReply, jsonReply } from "./faults.ts";
import { type Reply, serveGit } from "./git-http.ts";
import { lfsOperationAt, serveLfsBatch, serveLfsDownload } from "./lfs.ts";
import { findOperation, replyComplaint, requestComplaint } from "./openapi/description.ts";
import { found, invalid, type LoggedRequest, Refusal, type Token } from "./records.ts";
import type { Repository } from "./repository.ts";
import { appRoutes } from "./routes/apps.ts";
import { checkRoutes } from "./routes/checks.ts";
import { pullRoutes } from "./routes/pulls.ts";
import { repoRoutes } from "./routes/repos.ts";
import type { StandIn } from "./stand-in.ts";

const ROUTES = { ...appRoutes, ...checkRoutes, ...pullRoutes, ...repoRoutes };
const API_PREFIX = "/api/v3";
const GIT_PATH = /^\/([\w.-]+\/[\w.-]+)\.git\/(?:info\/refs|git-upload-pack|info\/lfs\/objects\/batch)$/;

type Match = NonNullable<ReturnType<typeof findOperation>>;

export async function handle(github: StandIn, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { method = "GET" } = request;
  const url = new URL(request.url ?? "/", github.url);
  const raw = await buffer(request);
  const gitName = GIT_PATH.exec(url.pathname)?.[1];
  const match = url.pathname.startsWith(API_PREFIX)
    ? findOperation(method, url.pathname.slice(API_PREFIX.length))
    : undefined;
  const entry: LoggedRequest = {
    operation: lfsOperationAt(url.pathname) ?? (gitName ? "git" : (match?.id ?? "unknown")),
    method,
    path: url.pathname + url.search,
    repository: gitName ?? (match?.params.repo ? `${match.params.owner}/${match.params.repo}` : ""),
    body: match && raw.length > 0 ? JSON.parse(raw.toString()) : undefined,
    status: 0,
    at: Date.now(),
  };
  github.requests.push(entry);
  await github.onRequest?.(entry);

  const answer = async (): Promise<Reply> => {
    if (match) return answerApi(github, request, url, match, entry);
    if (entry.operation === "lfs/download") return serveLfsDownload(github, request, url);
    if (!gitName) github.violations.push(`${method} ${url.pathname}: not a route of the stand-in`);
    const name = found(gitName);
    const token = github.credentials.requireToken(request.headers.authorization);
    const repository = repositoryFor(github, token, name);
    if (!permits(token, "contents=read")) throw new Refusal(403, "Write access to repository not granted.");
    if (entry.operation === "lfs/batch") return serveLfsBatch(repository, request, raw);
    return serveGit(github.root, request, url, raw);
  };

  let fault = github.faults.take(entry);
  if (fault?.fail === "expired-token") {
    github.credentials.expireAll();
    fault = undefined;
  }
  const real = !fault || fault.when === "after" ? await answer().catch(refusalReply) : undefined;
  if (fault?.fail === "hang") return;
  if (fault?.fail === "drop") return void request.socket.destroy();
  const reply = fault ? faultReply(fault) : found(real);
  entry.status = reply.status;
  response.writeHead(reply.status, reply.headers).end(reply.body);
}

function refusalReply(error: unknown): Reply {
  if (!(error instanceof Refusal)) throw error;
  const headers = error.status === 401 ? { "www-authenticate": 'Basic realm="GitHub"' } : undefined;
  return jsonReply(error.status, { message: error.message, errors: error.errors }, headers);
}

function repositoryFor(github: StandIn, token: Token, name: string): Repository {
  return found(github.repositories.find((it) => it.fullName === name && it.installation.id === token.installationId));
}

async function answerApi(
  github: StandIn,
  request: IncomingMessage,
  url: URL,
  match: Match,
  entry: LoggedRequest,
): Promise<Reply> {
  const { id, operation, params } = match;
  const { needs, answer } = found(ROUTES[id]);
  const token = () => github.credentials.requireToken(request.headers.authorization);
  if (needs === "app") github.credentials.requireApp(request.headers.authorization);
  else if (!permits(token(), needs)) {
    return jsonReply(
      403,
      { message: "Resource not accessible by integration" },
      { "x-accepted-github-permissions": needs },
    );
  }

  const query = Object.fromEntries(url.searchParams);
  const body = entry.body ?? {};
  const badRequest = requestComplaint(operation, query, body);
  if (badRequest) {
    github.violations.push(`${id} request: ${badRequest}`);
    throw invalid(badRequest);
  }

  const headers: Record<string, string> = {};
  const page = <T>(items: readonly T[]): T[] => {
    const size = Math.min(Number(query.per_page ?? 30), 100);
    const number = Number(query.page ?? 1);
    const next = new URL(url);
    next.searchParams.set("page", String(number + 1));
    if (number * size < items.length) headers.link = `<${next}>; rel="next"`;
    return items.slice((number - 1) * size, number * size);
  };
  const repository = () => repositoryFor(github, token(), entry.repository);
  const value = await answer({ github, params, query, body: body as never, token, repository, page });

  if (!operation.reply) return { status: operation.status, headers, body: "" };

  // The description forbids the null `line` that GitHub gives an outdated comment.
  const described = JSON.parse(JSON.stringify(value), (key, field) =>
    key === "line" && field === null ? undefined : field,
  );
  const badReply = replyComplaint(operation, described);
  if (badReply) github.violations.push(`${id} reply: ${badReply}`);
  const sent = JSON.stringify(value, (key, field) => (github.omittedFields.has(key) ? undefined : field));
  return jsonReply(operation.status, JSON.parse(sent), headers);
}
