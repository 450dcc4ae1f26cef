import picocolors from "picocolors";
import type { Access, Answer, CodeAnswer, MemberAnswer, Way } from "../review/where/answer.ts";
import { groupBy, unique, uniqueBy } from "../support/collections.ts";
import { clip, counted, joined, printable, printableJson, qualifiedName, spotName } from "./plain.ts";

type Colors = ReturnType<typeof picocolors.createColors>;

const MAX_ROUTES_SHOWN = 6;
const EXPRESSION_LENGTH = 80;
const PURPOSES: Readonly<Record<string, string>> = {
  outcome: "an outcome",
  display: "a display",
  rpc: "an RPC",
  broadcast: "a broadcast",
  store: "another member",
  blueprint: "Blueprint",
};

export function renderWhereJson(answers: readonly Answer[]): string {
  return printableJson({ version: 1, answers });
}

export function renderWhereText(answers: readonly Answer[], color: boolean): string {
  const colors = picocolors.createColors(color);
  const texts = answers.map((answer) => {
    const heading = `${colors.bold(printable(qualifiedName(answer)))}  ${colors.dim(printable(spotName(answer)))}`;
    return `${heading}\n${joined(answer.kind === "member" ? memberParts(answer, colors) : codeParts(answer, colors), "\n\n")}\n`;
  });
  return texts.join("\n");
}

function codeParts(
  { expression, runsOn, routes, senders }: CodeAnswer,
  colors: Colors,
): (string | false | undefined)[] {
  const subject = expression === undefined ? "It" : `\`${clip(expression, EXPRESSION_LENGTH)}\``;
  const shown = worthShowing(routes);
  return [
    printable(`${subject} runs on ${runsOn.summary}.`),
    ...[...groupBy(shown, headingOf)].map(([heading, same]) =>
      section(
        heading,
        same.flatMap((route, index) => [...(index > 0 ? ["or"] : []), ...stepLines(route, colors)]),
        colors,
      ),
    ),
    routes.length > shown.length && `\`--format json\` has ${counted(routes.length - shown.length, "more route")}.`,
    senders &&
      (accessSection(
        "Sent by:",
        senders.map((sender) => accessLine(sender, colors)),
        colors,
      ) ||
        "No C++ sends it."),
  ];
}

/** The first route onto each set of machines, then one for each other caller as far as there is room. */
function worthShowing(routes: readonly Way[]): Way[] {
  const firsts = uniqueBy(routes, headingOf);
  const byCaller = uniqueBy(routes, (route) => `${headingOf(route)} ${route.steps.slice(-1).map(spotName)}`);
  return unique([...firsts, ...byCaller]).slice(0, Math.max(MAX_ROUTES_SHOWN, firsts.length));
}

function headingOf({ isProven, summary }: Way): string {
  return `${isProven ? "On" : "Perhaps on"} ${summary}:`;
}

function stepLines({ steps }: Way, colors: Colors): string[] {
  return steps.map((step) => `${colors.dim(`${printable(spotName(step))}:`)} ${printable(step.note)}`);
}

function memberParts(
  { writers, travel, readers, isOpenToBlueprint }: MemberAnswer,
  colors: Colors,
): (string | false)[] {
  const reads = readers.map((reader) => {
    const purposes = reader.purposes.flatMap((purpose) => PURPOSES[purpose] ?? []);
    return joined([accessLine(reader, colors), purposes.length > 0 && colors.dim(`(for ${purposes.join(", ")})`)], " ");
  });
  const registration = travel.registeredAt && colors.dim(`Registered at ${printable(spotName(travel.registeredAt))}.`);
  return [
    joined([printable(travel.summary), registration], "\n"),
    accessSection(
      "Written by:",
      writers.map((writer) => accessLine(writer, colors)),
      colors,
    ) || "No C++ changes it after construction.",
    accessSection("Read by:", reads, colors) || "No C++ reads it.",
    isOpenToBlueprint && "Blueprint can read it too.",
  ];
}

function accessLine(access: Access, colors: Colors): string {
  return `${colors.dim(`${printable(spotName(access))}:`)} ${printable(`\`${qualifiedName(access)}\`, on ${access.runsOn.summary}`)}`;
}

function accessSection(title: string, lines: readonly string[], colors: Colors): string {
  return lines.length === 0 ? "" : section(title, lines, colors);
}

function section(title: string, lines: readonly string[], colors: Colors): string {
  return [colors.bold(title), ...lines.map((line) => `  ${line}`)].join("\n");
}
