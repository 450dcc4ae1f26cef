import { describe, expect, it } from "vitest";
import { logLines } from "../../src/action/commands.ts";
import type { Finding } from "../../src/review/report.ts";
import { ReviewError } from "../../src/support/errors.ts";
import { finding, report } from "../report/sample.ts";

const linesFor = (findings: Finding[]) => logLines({ report: report({ findings }), uncommented: findings });

describe("the job's log", () => {
  it("keeps a path inside its command", () => {
    const [line] = linesFor([finding({ path: "a,line=1::b%0A\n::add-mask::c.h", evidence: [] })]);
    expect(line).toMatch(/^::error file=a%2Cline=1%3A%3Ab%250A%0A%3A%3Aadd-mask%3A%3Ac\.h,line=21,title=[^:,\n]+::.+$/);
  });

  it("keeps a cause inside its command", () => {
    expect(logLines({ error: new ReviewError("100%\r\n::stop-commands::x") })).toEqual([
      "::error title=UE Authority could not review::100%25%0D%0A::stop-commands::x",
    ]);
  });

  it("has the first ten errors and ten warnings, then the verdict", () => {
    const twelve = (severity: Finding["severity"]) => Array.from({ length: 12 }, () => finding({ severity }));
    const starts = linesFor([...twelve("error"), ...twelve("warning")]).map((line) =>
      line.split(/[: ]+/).find(Boolean),
    );
    expect(starts).toEqual([...Array(10).fill("error"), ...Array(10).fill("warning"), "Blocked"]);
  });
});
