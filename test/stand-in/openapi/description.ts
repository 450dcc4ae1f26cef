import { readFileSync } from "node:fs";
import { Ajv, type ValidateFunction } from "ajv";

interface Schema {
  $ref?: string;
  type?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  required?: string[];
  properties?: Record<string, Schema>;
}

export interface Operation {
  method: string;
  path: string;
  status: number;
  query: Schema;
  request?: Schema;
  /** Absent when the answer has no content. */
  reply?: Schema;
}

const subset: { operations: Record<string, Operation>; schemas: Record<string, Schema> } = JSON.parse(
  readFileSync(new URL("subset.json", import.meta.url), "utf8"),
);

const bodies = new Ajv({ strict: false, schemas: subset.schemas, inlineRefs: false, code: { optimize: false } });
const queries = new Ajv({ strict: false, coerceTypes: true });

const routes = Object.entries(subset.operations).map(([id, operation]) => ({
  id,
  operation,
  pattern: new RegExp(`^${operation.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
}));

export function findOperation(method: string, path: string) {
  for (const { id, operation, pattern } of routes) {
    const match = operation.method === method ? pattern.exec(path) : null;
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    return { id, operation, params: Object.fromEntries(params) as Record<string, string> };
  }
  return undefined;
}

function complaint(validate: ValidateFunction, value: unknown): string | undefined {
  return validate(value) ? undefined : bodies.errorsText(validate.errors);
}

/** Stricter than GitHub in one way: a parameter that it would ignore is a mistake of ours. */
export function requestComplaint(operation: Operation, query: object, body: object): string | undefined {
  const unknown = [
    ...Object.keys(query).filter((name) => !operation.query.properties?.[name]),
    ...Object.keys(body).filter((name) => !operation.request?.properties?.[name]),
  ];
  if (unknown.length > 0) return `unknown parameter ${unknown.join(", ")}`;
  const inQuery = complaint(queries.compile(operation.query), { ...query });
  return inQuery ?? (operation.request && complaint(bodies.compile(operation.request), body));
}

export function replyComplaint(operation: Operation, reply: unknown): string | undefined {
  return operation.reply && complaint(bodies.compile(operation.reply), reply);
}

/** Adds the required fields that the stand-in has no opinion on, as the emptiest value that each allows. */
export function padded<T extends object>(schemaName: string, value: T): T {
  return pad({ $ref: schemaName }, value) as T;
}

function pad(schema: Schema | undefined, value: unknown): unknown {
  if (!schema || value === null) return value;
  if (schema.$ref) return pad(subset.schemas[schema.$ref], value);
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return pad(value === undefined ? options[0] : options.find(({ type }) => type !== "null"), value);
  if (schema.type !== "object") return value ?? schema.enum?.[0] ?? emptiest(schema.type);
  const given = (value ?? {}) as Record<string, unknown>;
  const names = new Set([
    ...Object.keys(given).filter((name) => given[name] !== undefined),
    ...(schema.required ?? []),
  ]);
  return Object.fromEntries([...names].map((name) => [name, pad(schema.properties?.[name], given[name])]));
}

function emptiest(type: string | undefined): unknown {
  const values: Record<string, unknown> = { string: "", integer: 0, number: 0, boolean: false, array: [] };
  return values[type ?? ""] ?? null;
}
