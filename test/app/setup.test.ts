import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readEnvFile } from "../../src/app/env-file.ts";
import { readSettings } from "../../src/app/settings.ts";
import { type SetupOptions, setup } from "../../src/app/setup.ts";
import { scratchFolder, serveOnLoopback } from "../support/temporary.ts";
import { PRIVATE_KEY } from "./support/private-key.ts";
import { until } from "./support/until.ts";

/** Starts setup against a host that knows one code, and reads its page as a browser would. */
async function begin(options: Partial<SetupOptions> = {}, envText?: string) {
  const conversions: string[] = [];
  const { host } = await serveOnLoopback((request, response) => {
    conversions.push(`${request.method} ${request.url}`);
    const app = { id: 41, pem: PRIVATE_KEY, webhook_secret: "0f3a", html_url: `http://${host}/apps/ours` };
    const isKnown = request.url?.includes("/good/");
    response.writeHead(isKnown ? 201 : 404, { "content-type": "application/json" });
    response.end(JSON.stringify(isKnown ? app : { message: "Not Found" }));
  });
  const envFile = join(scratchFolder(), ".env");
  if (envText) writeFileSync(envFile, envText);
  const printed: string[] = [];
  const env = { GHE_HOST: host, GHE_PROTOCOL: "http", PORT: "0" };
  const done = setup({
    webhookUrl: "https://bot.example.com",
    env,
    envFile,
    print: (line) => printed.push(line),
    ...options,
  });

  const address = await until("the address", () => printed[0]?.match(/http\S+/)?.[0]);
  const page = await (await fetch(address)).text();
  const attribute = (name: string) =>
    page.match(new RegExp(`${name}="(.*?)"`))?.[1].replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)) ?? "";
  const action = new URL(attribute("action"));
  const manifest = JSON.parse(attribute("value"));
  const comeBack = (code: string, state = action.searchParams.get("state")) =>
    fetch(`${manifest.redirect_url}?code=${code}&state=${state}`, { redirect: "manual" });
  return { host, envFile, done, action, manifest, comeBack, conversions, printed };
}

test("registers app.yml, and leaves a .env that serve can start from", async () => {
  const { host, envFile, done, action, manifest, comeBack, conversions, printed } = await begin({}, "LOG_LEVEL=warn");
  expect(action.host + action.pathname).toBe(`${host}/settings/apps/new`);
  expect(manifest).toMatchObject({
    public: false,
    hook_attributes: { url: "https://bot.example.com/api/github/webhooks" },
  });
  expect(manifest.default_permissions).toEqual({
    checks: "write",
    contents: "read",
    merge_queues: "read",
    metadata: "read",
    pull_requests: "write",
  });

  expect((await comeBack("good")).headers.get("location")).toBe(`http://${host}/apps/ours/installations/new`);
  await done;
  expect(conversions).toEqual(["POST /api/v3/app-manifests/good/conversions"]);
  expect(readSettings("all", readEnvFile(envFile))).toMatchObject({
    appId: 41,
    privateKey: PRIVATE_KEY,
    webhookSecret: "0f3a",
    logLevel: "warn",
    github: { webUrl: `http://${host}` },
  });
  if (process.platform !== "win32") expect(statSync(envFile).mode & 0o777).toBe(0o600);
  expect(printed.join("\n")).not.toMatch(/0f3a\b|PRIVATE/);
});

test("takes an organisation, a name, and an address that has its path already", async () => {
  const webhookUrl = "https://example.com/bots/api/github/webhooks/";
  const { action, manifest, comeBack, done } = await begin({ org: "studio", name: 'Net "review" <2>', webhookUrl });
  expect(action.pathname).toBe("/organizations/studio/settings/apps/new");
  expect(manifest).toMatchObject({ name: 'Net "review" <2>', hook_attributes: { url: webhookUrl.slice(0, -1) } });
  await comeBack("good");
  await done;
});

test("ignores a code that it did not ask for, and outlasts one that fails", async () => {
  const { envFile, done, comeBack, conversions } = await begin();
  expect((await comeBack("good", "another-state")).status).toBe(404);
  expect(conversions).toEqual([]);
  expect(await (await comeBack("expired")).text()).toContain(
    "Could not finish the registration: GitHub does not know the code",
  );
  expect(existsSync(envFile)).toBe(false);
  await comeBack("good");
  await done;
});

test("refuses to start when it could not save, or would overwrite an App", async () => {
  const envFile = join(scratchFolder(), ".env");
  const options = { webhookUrl: "https://bot.example.com", env: {}, envFile };
  await expect(setup({ ...options, webhookUrl: "bot.example.com" })).rejects.toThrow("must be a URL");
  await expect(setup({ ...options, envFile: join(envFile, "absent", ".env") })).rejects.toThrow("Cannot write");
  writeFileSync(envFile, "APP_ID=7\n");
  await expect(setup(options)).rejects.toThrow("already holds an App");
  expect(readFileSync(envFile, "utf8")).toBe("APP_ID=7\n");
});
