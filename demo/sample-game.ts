import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export function filesOf(name: string): Record<string, string> {
  const folder = fileURLToPath(new URL(name, import.meta.url));
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "utf8")]),
  );
}

/** A small fishing game, and a change to it that makes four mistakes and mends one. */
export const GAME = filesOf("game");
export const CHANGE = filesOf("change");
