import { splitArguments } from "./text.ts";

/** The arguments of a reflection macro. The header tool ignores their case, and so does this. */
export class Specifiers {
  private readonly values = new Map<string, string>();

  constructor(argumentText: string) {
    for (const argument of splitArguments(argumentText)) {
      const [, name = "", value = ""] = /^(\w*)\s*=?\s*([\s\S]*)$/.exec(argument) ?? [];
      this.values.set(name.toLowerCase(), value.replace(/^"\s*|\s*"$/g, ""));
    }
  }

  /** Whether any of `names` is present. */
  has(...names: readonly string[]): boolean {
    return names.some((name) => this.values.has(name.toLowerCase()));
  }

  /** What follows `name =`, without quotes. */
  get(name: string): string | undefined {
    return this.values.get(name.toLowerCase());
  }

  toString(): string {
    return [...this.values]
      .map(([name, value]) => `${name}=${value.replace(/\s+/g, "")}`)
      .sort()
      .join(",");
  }
}
