import { setImmediate } from "node:timers/promises";
import { factOf, lostDeclarations, networkFiles, Project } from "../../model/index.ts";
import type { Snapshot } from "../../source/snapshot.ts";
import { ReviewError } from "../../support/errors.ts";
import { blueprintsOf } from "../blueprints/findings.ts";
import type { Assets } from "../blueprints/load.ts";
import { blueprintTables } from "../blueprints/table.ts";
import { TABLE_READERS } from "../catalogue.ts";
import type { Config } from "../config/config.ts";
import { columnIndex, FORMAT_MARKER, HIT_MODEL_HEADING, TableDocument, UNCHOSEN, whyUnreadable } from "./document.ts";
import { gridsOf, mergeTable } from "./merge.ts";
import { CHANGE_COLUMNS, cheatSurfaceTable, factsTable } from "./rows.ts";

const OPENING = `# Authority table

${FORMAT_MARKER}

\`ue-authority table\` keeps the rows below in step with the C++. The Notes column, any column or row that you add, and all other text are yours, and are kept.

A fact is **replicated** when the server computes it, **predicted** when the owning client also computes it ahead of the server, **validated** when a client proposes it and the server checks it, and **client-authored** when the server stores what a client sends.
`;

const SECTIONS: readonly { readonly title: string; readonly heading: RegExp; readonly prompt: string }[] = [
  {
    title: "Hit registration model",
    heading: HIT_MODEL_HEADING,
    prompt: "Name one, and say why: a server trace, a lag-compensated rewind, or hits reported by the client.",
  },
  {
    title: "Threat model",
    heading: /threat\s+model/i,
    prompt: "Who might cheat, what they could gain, and which risks are accepted.",
  },
];

/**
 * The table's new text: the rows as the code gives them, and everything that people wrote in `snapshot.table`. Without
 * `addsColumns`, a table from before the columns on what an RPC changes stays without them, and so is not stale.
 */
export async function writeTable(
  snapshot: Snapshot,
  config: Config,
  assets?: Assets,
  { addsColumns = true } = {},
): Promise<string> {
  const reason = whyUnreadable(snapshot.table?.text ?? "");
  if (reason) throw new ReviewError(`${config.authorityTable} ${reason}.`);
  const project = new Project(snapshot, config);
  const files = networkFiles(project).filter(({ isContext }) => !isContext);
  const [lost] = files.flatMap(lostDeclarations);
  if (lost)
    throw new ReviewError(
      `The table would lack the network code at ${lost.path}:${lost.line}, which could not be parsed.`,
    );

  const classes = files.flatMap((file) => file.classes);
  const properties = classes.flatMap((info) => info.replicatedProperties);
  for (const property of properties) {
    factOf(property);
    // Syntax trees are freed only between turns of the event loop.
    await setImmediate();
  }
  const saved = snapshot.table?.text.trim() ? snapshot.table.text : OPENING;
  const showsChanges =
    addsColumns ||
    gridsOf(new TableDocument(saved), cheatSurfaceTable([])).some(({ columns }) =>
      CHANGE_COLUMNS.some((column) => columnIndex(columns, column) >= 0),
    );
  const tables = [
    factsTable(properties, TABLE_READERS),
    cheatSurfaceTable(
      classes.flatMap(({ rpcs }) => rpcs.filter(({ kind }) => kind === "server")),
      showsChanges,
    ),
    ...(assets ? blueprintTables(blueprintsOf(project, assets, true)) : []),
  ];

  const merged = tables.reduce((text, table) => mergeTable(new TableDocument(text), table).join("\n"), saved);
  const missing = SECTIONS.filter(({ heading }) => new TableDocument(merged).section(heading) === undefined);
  const additions = missing.map(({ title, prompt }) => `## ${title}\n\n<!-- ${prompt} -->\n\n_${UNCHOSEN}_`);
  const marker = merged.includes(FORMAT_MARKER) ? [] : [FORMAT_MARKER];
  return additions.length + marker.length === 0
    ? merged
    : `${[merged.trimEnd(), ...additions, ...marker].join("\n\n")}\n`;
}
