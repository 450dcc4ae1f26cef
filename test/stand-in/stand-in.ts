import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { APP_ID, APP_PERMISSIONS, Credentials, PRIVATE_KEY } from "./credentials.ts";
import { Faults } from "./faults.ts";
import type { Files } from "./git-store.ts";
import { type Installation, type LoggedRequest, nextId, type Permissions } from "./records.ts";
import { Repository } from "./repository.ts";
import { installationJson, userJson } from "./resources.ts";
import { handle } from "./server.ts";
import { type Delivery, Webhooks } from "./webhooks.ts";

/** The first commit of main, or a commit (by full id) of a local repository whose objects are served in place. */
export type Origin = { files: Files } | { borrowFrom: string; main: string };

/** GitHub on loopback, laid out as Enterprise Server: the API under /api/v3, and git at /OWNER/REPO.git. */
export class StandIn {
  readonly root: string;
  readonly host: string;
  readonly url: string;
  readonly apiUrl: string;
  readonly credentials = new Credentials();
  readonly faults = new Faults();
  readonly webhooks = new Webhooks();
  readonly installations: Installation[] = [];
  readonly repositories: Repository[] = [];
  readonly requests: LoggedRequest[] = [];
  /** Requests and replies that break GitHub's OpenAPI description, and crashes of the stand-in. It should stay empty. */
  readonly violations: string[] = [];
  /** Runs before each request takes effect, so that a test can act at an exact moment. */
  onRequest: ((request: LoggedRequest) => unknown) | undefined;
  /** Names of fields to leave out of every API reply, as an older server or a proxy might. */
  readonly omittedFields = new Set<string>();
  /** Where Git LFS files are to be downloaded from, as GitHub sends clients to a host of its own for them. */
  lfsDownloadUrl: string | undefined;
  private readonly server: Server;
  private readonly underWay = new Set<Promise<void>>();

  constructor(server: Server, root: string) {
    this.server = server;
    this.root = root;
    this.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.url = `http://${this.host}`;
    this.apiUrl = `${this.url}/api/v3`;
    server.on("request", (request, response) => {
      const handling = handle(this, request, response)
        .catch((error) => {
          // A client that is killed while it sends is no fault of the stand-in.
          if (request.complete) this.violations.push(`${request.method} ${request.url}: ${error.stack}`);
          response.writeHead(500).end();
        })
        .finally(() => this.underWay.delete(handling));
      this.underWay.add(handling);
    });
  }

  /** Resolves once the requests so far have taken effect, those of a client that has died too. */
  async idle(): Promise<void> {
    await Promise.all(this.underWay);
  }

  /** The variables that point the App here. */
  get appEnv(): Record<string, string> {
    const { secret } = this.webhooks;
    return { APP_ID: String(APP_ID), PRIVATE_KEY, WEBHOOK_SECRET: secret, GHE_HOST: this.host, GHE_PROTOCOL: "http" };
  }

  get apiRequests(): LoggedRequest[] {
    return this.requests.filter(({ operation }) => operation !== "git" && !operation.startsWith("lfs/"));
  }

  /** Each owner gets one installation of the App. */
  async createRepository(fullName: string, origin: Origin): Promise<Repository> {
    const [account = "", name = ""] = fullName.split("/");
    let installation = this.installations.find((it) => it.account === account);
    if (!installation) {
      installation = { id: nextId(), account, permissions: { ...APP_PERMISSIONS } };
      this.installations.push(installation);
    }
    const repository = new Repository(this, installation, name);
    await repository.git.create();
    if ("borrowFrom" in origin) await repository.git.borrowFrom(origin.borrowFrom);
    await repository.setBranch(
      "main",
      "files" in origin ? await repository.git.commit(undefined, origin.files) : origin.main,
    );
    this.repositories.push(repository);
    return repository;
  }

  /** A workflow's `GITHUB_TOKEN`. */
  workflowToken(repository: Repository, permissions: Permissions): string {
    return this.credentials.mint(repository.installation.id, "github-actions[bot]", permissions).token;
  }

  uninstall(installation: Installation): Promise<Delivery> {
    this.installations.splice(this.installations.indexOf(installation), 1);
    for (const token of this.credentials.tokens.values()) {
      if (token.installationId === installation.id) token.expiresAt = 0;
    }
    const repositories = this.repositories
      .filter((repository) => repository.installation === installation)
      .map(({ id, name, fullName }) => ({ id, name, full_name: fullName, node_id: "", private: true }));
    const payload = { installation: installationJson(installation), repositories, sender: userJson("maintainer") };
    return this.webhooks.emit("installation", { action: "deleted", ...payload });
  }

  async close(): Promise<void> {
    this.server.close().closeAllConnections();
    await rm(this.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

export async function startStandIn(): Promise<StandIn> {
  // Idle connections stay open, so that the only dropped ones are those that a test asks for.
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return new StandIn(server, await mkdtemp(join(tmpdir(), "github-stand-in-")));
}
