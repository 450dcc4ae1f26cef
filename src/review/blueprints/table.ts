import { type Blueprint, type Blueprints, replicationOf, untestedUsesOf } from "../../model/index.ts";
import { compareText } from "../../support/collections.ts";
import type { Generated } from "../table/merge.ts";
import { codeCell, namesCell } from "../table/rows.ts";

const NONE = "none";
const [SERVER, CLIENT, EVERYONE] = ["server", "client", "everyone"];

/** They stand apart from the C++'s tables, so that a run without `--blueprints` leaves them as they are. */
export function blueprintTables({ all }: Blueprints): Generated[] {
  const networked = all.filter((blueprint) => replicationOf(blueprint).kind !== "local");
  const table = (heading: string, columns: string[], rowsIn: (blueprint: Blueprint) => string[][]): Generated => {
    const rows = networked
      .flatMap((blueprint) =>
        rowsIn(blueprint).map(([name, ...cells]) => ({ key: `${blueprint.name}::${name}`, cells })),
      )
      .sort((left, right) => compareText(left.key, right.key));
    return {
      heading,
      columns,
      rows: new Map(rows.map(({ key, cells }) => [key, [codeCell(key), ...cells]])),
      phrases: [NONE, SERVER, CLIENT, EVERYONE],
      patterns: { key: /^`[^`]+_C::[^`]+`$/, names: /^`[^`]+`(?:, `[^`]+`)*/ },
    };
  };
  return [
    table("Replicated facts in Blueprints", ["Blueprint variable", "Chosen by", "Sent to"], variableRows),
    table("Cheat surface in Blueprints", ["Run on Server event", "Parameters", "Decide state untested"], eventRows),
  ];
}

function variableRows(blueprint: Blueprint): string[][] {
  return blueprint.replicatedVariables.map(({ name, condition }) => [
    name,
    untestedUsesOf(blueprint).some((use) => use.name === name) ? CLIENT : SERVER,
    condition ? codeCell(condition) : EVERYONE,
  ]);
}

function eventRows(blueprint: Blueprint): string[][] {
  const untested = new Set(untestedUsesOf(blueprint).map(({ parameter }) => parameter));
  return blueprint.rpcs
    .filter(({ kind }) => kind === "server")
    .map(({ name, node: { results } }) => [
      name,
      ...[results, results.filter((pin) => untested.has(pin))].map((pins) =>
        namesCell(
          pins.map((pin) => pin.name),
          NONE,
        ),
      ),
    ]);
}
