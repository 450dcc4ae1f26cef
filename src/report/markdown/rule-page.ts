import type { Snippet } from "../../diagnostic/violation.ts";

/** The first block of C++ under a rule page's heading "Right". */
export function rightExampleIn(page: string): Snippet | undefined {
  const section = page.split(/^## /m).find((part) => part.startsWith("Right\n"));
  const text = /^```cpp\n([\s\S]*?)\n```$/m.exec(section ?? "")?.[1];
  return text === undefined ? undefined : { language: "cpp", text };
}
