// Cuts subset.json from GitHub's OpenAPI description, which is too large to depend on:
//   npm install --no-save @octokit/openapi@24.0.0
//   node test/stand-in/openapi/cut.mjs node_modules/@octokit/openapi
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const OPERATIONS = [
  "apps/create-installation-access-token",
  "apps/get-authenticated",
  "apps/list-installations",
  "apps/list-repos-accessible-to-installation",
  "checks/create",
  "checks/list-annotations",
  "checks/list-for-ref",
  "checks/update",
  "pulls/create-review",
  "pulls/create-review-comment",
  "pulls/delete-review-comment",
  "pulls/get",
  "pulls/list",
  "pulls/list-review-comments",
  "pulls/list-reviews",
  "pulls/update",
  "pulls/update-review",
  "pulls/update-review-comment",
  "repos/compare-commits-with-basehead",
  "repos/get-collaborator-permission-level",
];
const PROSE = new Set(["description", "title", "example", "examples", "format", "discriminator", "deprecated"]);

const source = process.argv[2];
if (!source) throw new Error("Name the folder of the @octokit/openapi package.");
const read = (name) => readFileSync(join(source, name), "utf8");
const api = JSON.parse(read("generated/api.github.com.json"));
const resolve = (node) =>
  node.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], api)
    : node;
const schemas = {};

/** Drops the prose, and turns OpenAPI's `nullable` into JSON Schema. */
function cut(schema) {
  if (Array.isArray(schema)) return schema.map(cut);
  if (typeof schema !== "object" || schema === null) return schema;
  if (schema.$ref) {
    const name = schema.$ref.split("/").pop();
    if (!(name in schemas)) {
      schemas[name] = {};
      schemas[name] = cut(resolve(schema));
    }
    return { $ref: name };
  }
  const { nullable, properties, ...rest } = schema;
  const kept = Object.entries(rest).filter(([key]) => !PROSE.has(key) && !key.startsWith("x-"));
  const result = Object.fromEntries(kept.map(([key, value]) => [key, cut(value)]));
  if (properties) result.properties = Object.fromEntries(Object.entries(properties).map(([k, v]) => [k, cut(v)]));
  return nullable ? { anyOf: [{ type: "null" }, result] } : result;
}

const jsonSchemaOf = (message) => {
  const schema = message && resolve(message).content?.["application/json"].schema;
  return schema && cut(schema);
};
const operations = {};
for (const [path, methods] of Object.entries(api.paths)) {
  for (const [method, operation] of Object.entries(methods)) {
    if (!OPERATIONS.includes(operation.operationId)) continue;
    const status = Object.keys(operation.responses).find((code) => code.startsWith("2"));
    const query = (operation.parameters ?? []).map(resolve).filter((parameter) => parameter.in === "query");
    operations[operation.operationId] = {
      method: method.toUpperCase(),
      path,
      status: Number(status),
      query: { type: "object", properties: Object.fromEntries(query.map(({ name, schema }) => [name, cut(schema)])) },
      request: jsonSchemaOf(operation.requestBody),
      reply: jsonSchemaOf(operation.responses[status]),
    };
  }
}
const absent = OPERATIONS.filter((id) => !(id in operations));
if (absent.length > 0) throw new Error(`The description has no ${absent.join(", ")}.`);

const credit = {
  source: `GitHub's REST API description, from @octokit/openapi ${JSON.parse(read("package.json")).version}`,
  licence: read("LICENSE"),
};
writeFileSync(new URL("subset.json", import.meta.url), `${JSON.stringify({ credit, operations, schemas })}\n`);
