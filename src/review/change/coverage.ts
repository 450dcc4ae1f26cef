import type { Change } from "../../source/snapshot.ts";
import type { Coverage } from "../report.ts";
import type { Detection, RunOptions } from "../run-rules.ts";
import { settingAt } from "../severity.ts";

export function coverageOf(change: Change, inherited: readonly Detection[], options: RunOptions): Coverage {
  const rules = options.rules.map(({ id }) => id);
  const exempt = [
    ...change.ignored.map(({ path }) => ({ path, rules })),
    ...change.files.map(({ path }) => ({
      path,
      rules: rules.filter((id) => settingAt(options.config, id, path) === "off"),
    })),
  ];
  return {
    inherited: inherited.map(({ finding }) => finding.fingerprint),
    rules,
    exempt: exempt.filter((file) => file.rules.length > 0),
  };
}
