import type { Mention } from "./config.ts";
import type { ConfigFile } from "./schema.ts";

export type KeyPath = readonly PropertyKey[];

export interface WrittenName extends Pick<Mention, "kind" | "name"> {
  readonly at: KeyPath;
}

const FUNCTION_LISTS = ["guards", "client-guards", "local-player-guards", "server-only", "damage-functions"] as const;

/** Each name of the project's code that a config holds. */
export function namesIn(file: ConfigFile): WrittenName[] {
  const names = (kind: Mention["kind"], at: KeyPath, value?: string | readonly string[] | null): WrittenName[] =>
    typeof value === "string"
      ? [{ kind, name: value, at }]
      : (value ?? []).map((name, index) => ({ kind, name, at: [...at, index] }));
  return [
    ...FUNCTION_LISTS.flatMap((key) => names("function", [key], file[key])),
    ...(file.pairs ?? []).flatMap(({ add, remove }, index) => [
      ...names("function", ["pairs", index, "add"], add),
      ...names("function", ["pairs", index, "remove"], remove),
    ]),
    ...Object.keys(file["base-classes"] ?? {}).flatMap((name) =>
      names("unread base class", ["base-classes", name], name),
    ),
    ...(file.overrides ?? []).flatMap(({ paths }, index) => names("file", ["overrides", index, "paths"], paths)),
    ...(file["house-rules"] ?? []).flatMap((rule, index) => [
      ...names("function", ["house-rules", index, "calls"], rule.calls),
      ...names("member", ["house-rules", index, "writes"], rule.writes),
      ...names("class or function", ["house-rules", index, "only-from"], rule["only-from"]),
    ]),
  ];
}
