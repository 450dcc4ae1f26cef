import { splitArguments } from "../cpp/text.ts";

/** One `Key=Value` line of an Unreal config file. */
export interface IniEntry {
  readonly section: string;
  /** `+` adds unless it is there, `.` adds, `-` removes, `!` clears, and none sets. */
  readonly operator: "" | "+" | "." | "-" | "!";
  readonly key: string;
  /** Without the quotes around it. */
  readonly value: string;
  readonly line: number;
}

const SECTION = /^\[([^\]]*)\]/;
const ENTRY = /^([+.!-]?)\s*(\w[^=]*)(?:=(.*))?$/;

export function parseIni(text: string): IniEntry[] {
  const entries: IniEntry[] = [];
  const lines = text.split("\n");
  let section = "";
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    let content = (lines[index] ?? "").trim();
    if (content.startsWith(";")) continue;
    while (content.endsWith("\\\\") && ++index < lines.length) content = content.slice(0, -2) + lines[index]?.trim();
    section = SECTION.exec(content)?.[1]?.trim() ?? section;
    const [, operator = "", key, value] = ENTRY.exec(content) ?? [];
    if (key === undefined || (value === undefined && operator !== "!")) continue;
    entries.push({ section, operator: operator as IniEntry["operator"], key: key.trim(), value: unquote(value), line });
  }
  return entries;
}

/** What is left of one key's entries once each operator is applied, in order. A plain value replaces those before it. */
export function applyOperators<Entry extends IniEntry>(entries: readonly Entry[]): Entry[] {
  const remaining = new Map<string, Entry>();
  for (const entry of entries) {
    if (entry.operator === "!" || entry.operator === "") remaining.clear();
    if (entry.operator === "-") remaining.delete(entry.value);
    else if (entry.operator !== "!") remaining.set(entry.value, entry);
  }
  return [...remaining.values()];
}

/** The fields of `(Name="Text",Other=2)`, by their names in lower case. */
export function structFields(value: string): ReadonlyMap<string, string> {
  const fields = splitArguments(value.slice(value.indexOf("(") + 1, value.lastIndexOf(")")));
  return new Map(
    fields.map((field) => {
      const [name = "", ...rest] = field.split("=");
      return [name.trim().toLowerCase(), unquote(rest.join("="))];
    }),
  );
}

/** As the engine reads a switch: a word for yes, or a number other than zero. */
export function isTrue(value: string): boolean {
  return /^(?:true|yes|on)\b/i.test(value) || Boolean(Number.parseInt(value, 10));
}

function unquote(value = ""): string {
  return value
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .trim();
}
