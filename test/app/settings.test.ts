import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createLog } from "../../src/app/log.ts";
import { readSettings } from "../../src/app/settings.ts";
import { ReviewError } from "../../src/support/errors.ts";
import { scratchFolder } from "../support/temporary.ts";
import { PRIVATE_KEY } from "./support/private-key.ts";

const LEAST = { APP_ID: "12", PRIVATE_KEY, WEBHOOK_SECRET: "secret" };

test("three variables are enough, and empty ones count as unset", () => {
  expect(readSettings("all", { ...LEAST, GHE_HOST: "", PORT: "", REDIS_URL: "" })).toMatchObject({
    appId: 12,
    host: "localhost",
    port: 3000,
    redisUrl: undefined,
    github: { webUrl: "https://github.com", apiUrl: "https://api.github.com" },
  });
});

test.each(["studio.ghe.com", "github.com"])("%s has its API on a host of its own", (host) => {
  expect(readSettings("all", { ...LEAST, GHE_HOST: host }).github).toEqual({
    webUrl: `https://${host}`,
    apiUrl: `https://api.${host}`,
  });
});

test("Enterprise Server has git at its host and the API under it", () => {
  expect(readSettings("all", { ...LEAST, GHE_HOST: "git.example.com:8443" }).github).toEqual({
    webUrl: "https://git.example.com:8443",
    apiUrl: "https://git.example.com:8443/api/v3",
  });
});

test("the key may be a file, base64, or one line with escapes", () => {
  const path = join(scratchFolder(), "app.pem");
  writeFileSync(path, PRIVATE_KEY);
  for (const key of [
    { PRIVATE_KEY: undefined, PRIVATE_KEY_PATH: path },
    { PRIVATE_KEY: btoa(PRIVATE_KEY) },
    { PRIVATE_KEY: PRIVATE_KEY.replaceAll("\n", "\\n") },
  ]) {
    expect(readSettings("all", { ...LEAST, ...key }).privateKey).toBe(PRIVATE_KEY);
  }
});

test.each([
  [{ WEBHOOK_SECRET: undefined }, "WEBHOOK_SECRET is not set"],
  [{ WEBHOOK_SECRET: " " }, "WEBHOOK_SECRET is not set"],
  [{ APP_ID: "" }, "APP_ID is not set"],
  [{ APP_ID: "my-app" }, "APP_ID must be a whole number"],
  [{ PRIVATE_KEY: undefined }, "Neither PRIVATE_KEY nor PRIVATE_KEY_PATH"],
  [{ PRIVATE_KEY: "-----BEGIN RSA PRIVATE KEY-----\ncut\n-----END RSA PRIVATE KEY-----" }, "PRIVATE_KEY does not give"],
  [{ PRIVATE_KEY: undefined, PRIVATE_KEY_PATH: "absent.pem" }, "PRIVATE_KEY_PATH does not give"],
  [{ PORT: "70000" }, "PORT must be a whole number from 0 to 65535"],
  [{ CONCURRENCY: "0" }, "CONCURRENCY must be a whole number of at least 1"],
  [{ GHE_HOST: "https://git.example.com" }, "GHE_HOST must be a host name alone"],
  [{ GHE_HOST: "git.example.com", GHE_PROTOCOL: "ssh" }, "GHE_PROTOCOL must be https or http"],
  [{ RULE_PAGES_URL: "github.com/studio" }, "RULE_PAGES_URL must look like"],
  [{ LOG_LEVEL: "loud" }, "LOG_LEVEL must be one of"],
  [{ REDIS_URL: "localhost:6379" }, "REDIS_URL must look like"],
])("refuses %o", (change, message) => {
  expect(() => readSettings("all", { ...LEAST, ...change })).toThrow(message);
  expect(() => readSettings("all", { ...LEAST, ...change })).toThrow(ReviewError);
});

test.each(["receiver", "worker"] as const)("a %s alone needs Redis", (role) => {
  expect(() => readSettings(role, LEAST)).toThrow("needs REDIS_URL");
});

test("the log keeps neither tokens nor what hangs on an error", () => {
  const lines: string[] = [];
  const log = createLog("info", { write: (line) => lines.push(line) });
  const error = Object.assign(new Error("Refused ghs_abcdefghijklmnop and eyJhbGc.eyJpc3M.c2ln"), {
    status: 401,
    request: { headers: { authorization: "token of-another-shape" } },
  });
  log.error({ err: error }, "Failed");
  log.error(error);
  expect(lines.map((line) => JSON.parse(line).err)).toEqual(
    Array(2).fill({ type: "Error", message: "Refused [redacted] and [redacted]", status: 401 }),
  );
  expect(lines.join("")).not.toMatch(/ghs_|eyJ|another-shape/);
});
