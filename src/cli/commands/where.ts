import { existsSync } from "node:fs";
import { renderWhereJson, renderWhereText } from "../../report/where.ts";
import { loadLocalSnapshot } from "../../review/local.ts";
import { where as answersTo } from "../../review/where/where.ts";
import { ReviewError } from "../../support/errors.ts";
import type { Place } from "../../support/place.ts";
import { list } from "../../support/prose.ts";
import { EXIT, type ExitCode } from "../exit-codes.ts";
import type { Options } from "../options.ts";
import { requestOf } from "../overrides.ts";
import { pathFrom, projectAround } from "../paths.ts";
import { print, say, wantsColor } from "../terminal.ts";

/** As compilers and editors write it: `File.cpp:12`, `File.cpp:12:5` or `File.cpp(12)`. */
const PLACE = /^(.+?)(?::(\d+)(?::\d+)?|\((\d+)(?:,\d+)?\)):?$/;
const NAME = /^(?:[\p{L}_][\p{L}\d_]*::)*~?[\p{L}_][\p{L}\d_]*$/u;

export async function where(options: Options): Promise<ExitCode> {
  const [written = "", dir] = options.operands;
  const target = parseTarget(written.trim());
  const onDisk = typeof target !== "string" && existsSync(target.path) ? target.path : undefined;
  const request = await requestOf({ ...options, operands: [dir ?? projectAround(onDisk ?? ".") ?? "."] });
  // Callers can be anywhere, so a part of the repository would give a wrong answer.
  const { root, snapshot, config } = await loadLocalSnapshot({ ...request, wholeRepository: true, rev: options.rev });
  const inProject =
    typeof target === "string" ? target : { ...target, path: (onDisk && pathFrom(root, onDisk)) ?? target.path };
  const answers = answersTo(snapshot, config, inProject);
  const unread = list(snapshot.unread.map(({ path }) => path));
  if (unread !== "") await say(`The answer lacks what is in ${unread}, which could not be read.`);
  await print(
    options.format === "json"
      ? renderWhereJson(answers)
      : renderWhereText(answers, wantsColor(process.stdout, process.env)),
  );
  return EXIT.passed;
}

function parseTarget(written: string): string | Place {
  const [, path, afterColon, inBrackets] = PLACE.exec(written) ?? [];
  if (path !== undefined) return { path: path.replaceAll("\\", "/"), line: Number(afterColon ?? inBrackets) };
  const name = written.replace(/\(.*\)$/, "");
  if (NAME.test(name)) return name;
  throw new ReviewError(`Ask about \`Class::Function\`, \`Class::Member\` or \`FILE:LINE\`, not \`${written}\`.`);
}
