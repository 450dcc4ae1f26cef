import { generateKeyPairSync, randomBytes, verify } from "node:crypto";
import { type Permissions, Refusal, type Token } from "./records.ts";

export const APP_ID = 4242;
export const APP_SLUG = "ue-authority";
export const APP_LOGIN = `${APP_SLUG}[bot]`;
export const APP_PERMISSIONS: Permissions = {
  checks: "write",
  contents: "read",
  merge_queues: "read",
  metadata: "read",
  pull_requests: "write",
};

const TOKEN_LIFE_MS = 3_600_000;
const JWT_LIFE_SECONDS = 600;

// One pair for the process: making it takes longer than most tests.
const keys = generateKeyPairSync("rsa", { modulusLength: 2048 });
export const PRIVATE_KEY = keys.privateKey.export({ type: "pkcs1", format: "pem" }).toString();

export class Credentials {
  readonly tokens = new Map<string, Token>();

  mint(installationId: number, login: string, permissions: Permissions): { token: string; expiresAt: number } {
    const token = `ghs_${randomBytes(18).toString("hex")}`;
    const expiresAt = Date.now() + TOKEN_LIFE_MS;
    this.tokens.set(token, { installationId, login, permissions: { metadata: "read", ...permissions }, expiresAt });
    return { token, expiresAt };
  }

  expireAll(): void {
    for (const token of this.tokens.values()) token.expiresAt = 0;
  }

  requireToken(authorization = ""): Token {
    const [scheme = "", value = ""] = authorization.split(" ");
    const secret = /^basic$/i.test(scheme) ? atob(value).replace(/^x-access-token:/, "") : value;
    const token = this.tokens.get(secret);
    if (!token || token.expiresAt <= Date.now()) throw new Refusal(401, "Bad credentials");
    return token;
  }

  requireApp(authorization = ""): void {
    const [header, claims = "", signature = ""] = authorization.replace(/^bearer /i, "").split(".");
    const isSigned = verify(
      "sha256",
      Buffer.from(`${header}.${claims}`),
      keys.publicKey,
      Buffer.from(signature, "base64url"),
    );
    if (!isSigned) throw new Refusal(401, "A JSON web token could not be decoded");
    const { iss, exp } = JSON.parse(Buffer.from(claims, "base64url").toString());
    const secondsLeft = exp - Date.now() / 1000;
    if (Number(iss) !== APP_ID) throw new Refusal(404, "Integration not found");
    if (secondsLeft <= 0 || secondsLeft > JWT_LIFE_SECONDS) throw new Refusal(401, "Bad credentials");
  }
}

/** `need` is spelled as in GitHub's `x-accepted-github-permissions` header: `checks=write`. */
export function permits(token: Token, need: string): boolean {
  const [name = "", level] = need.split("=");
  return token.permissions[name] === "write" || token.permissions[name] === level;
}
