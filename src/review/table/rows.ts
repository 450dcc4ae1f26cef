import { changedStateOf } from "../../../rules/shared/client-data/changes.ts";
import {
  type FactKind,
  factOf,
  type Property,
  type Rpc,
  summariseArguments,
  type Validation,
  validationOf,
} from "../../model/index.ts";
import { compareText, unique } from "../../support/collections.ts";
import { code } from "../../support/prose.ts";
import { AUDIENCES } from "../../unreal/registration.ts";
import { allowCommentsFor } from "../allow-comments.ts";
import type { Generated } from "./merge.ts";
import { audienceOf, LAYERS, layerOf } from "./words.ts";

const FACT_COLUMN = "Fact";
export const KIND_COLUMN = "Kind";
export const AUDIENCE_COLUMN = "Audience";
export const OWNER_COLUMN = "Owner";
/** Where a team may know better than the C++, and say so with an allow comment. */
const JUDGED_COLUMNS: readonly string[] = [KIND_COLUMN, OWNER_COLUMN, AUDIENCE_COLUMN];

export const OWNERS: Readonly<Record<FactKind, string>> = {
  replicated: "server",
  predicted: "server",
  validated: "server",
  "client-authored": "client",
};

export const VALIDATION_WORDS: Readonly<Record<Validation, string>> = {
  none: "no validation",
  "always-true": "always-true validator",
  "never-called": "validator never called",
  real: "validated",
};

export const CHANGE_COLUMNS: readonly string[] = ["Changes untested", "Changes after a test", "State tested"];

const MAX_NAMES = 6;
const NO_WRITER = "none in C++";
const NO_ARGUMENTS = "none";
export const AUDIENCE_WORDS: readonly string[] = [...Object.values(AUDIENCES), "not registered"];

export function keyOf({ owner, name }: Property | Rpc): string {
  return `${owner.name}::${name}`;
}

/** An allow comment for one of the `readers`, the rules that read the table, leaves a row's judgement to the team. */
export function factsTable(properties: readonly Property[], readers: readonly string[]): Generated {
  const overruled = new Set(
    properties.filter((property) => allowCommentsFor(property, property, readers).length > 0).map(keyOf),
  );
  return {
    heading: "Replicated facts",
    columns: [FACT_COLUMN, "Layer", OWNER_COLUMN, AUDIENCE_COLUMN, "Writers", KIND_COLUMN],
    rows: rowsOf(properties, factCells),
    phrases: [...LAYERS.values(), ...Object.entries(OWNERS).flat(), ...AUDIENCE_WORDS, NO_WRITER, "unclassified"],
    isOverruled: (key, column) => JUDGED_COLUMNS.includes(column) && overruled.has(key),
  };
}

/** A table that was written before it had the `CHANGE_COLUMNS` is generated without them to see whether it is stale. */
export function cheatSurfaceTable(rpcs: readonly Rpc[], showsChanges = true): Generated {
  return {
    heading: "Cheat surface",
    columns: ["Server RPC", "Validation", "Checked or harmless", "Unchecked", ...(showsChanges ? CHANGE_COLUMNS : [])],
    rows: rowsOf(rpcs, (rpc) => [...rpcCells(rpc), ...(showsChanges ? changeCells(rpc) : [])]),
    phrases: [...Object.values(VALIDATION_WORDS), NO_ARGUMENTS],
  };
}

function factCells(property: Property): string[] {
  const { kind, writers } = factOf(property);
  const names = unique(
    writers.map((fn) =>
      fn.owner === property.owner || fn.className === "" ? fn.symbol : `${fn.className}::${fn.symbol}`,
    ),
  ).sort();
  return [layerOf(property.owner), OWNERS[kind], audienceOf(property), shortNamesCell(names, NO_WRITER), kind];
}

function rpcCells(rpc: Rpc): string[] {
  const cell = (isChecked: boolean): string =>
    namesCell(
      summariseArguments(rpc)
        .filter((argument) => (argument.isChecked && argument.writes.every((write) => write.isChecked)) === isChecked)
        .map(({ name }) => name),
      NO_ARGUMENTS,
    );
  return [VALIDATION_WORDS[validationOf(rpc)], cell(true), cell(false)];
}

function changeCells(rpc: Rpc): string[] {
  const state = changedStateOf(rpc);
  const namesOf = (isTested: boolean): string[] =>
    state.filter(({ tested }) => tested.length > 0 === isTested).map(({ name }) => name);
  const tests = unique(state.flatMap(({ tested }) => tested)).sort();
  return [namesOf(false), namesOf(true), tests].map((names) => shortNamesCell(names, NO_ARGUMENTS));
}

function shortNamesCell(names: readonly string[], whenEmpty: string): string {
  const more = names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "";
  return namesCell(names.slice(0, MAX_NAMES), whenEmpty) + more;
}

function rowsOf<Item extends Property | Rpc>(
  items: readonly Item[],
  cellsOf: (item: Item) => string[],
): Generated["rows"] {
  const sorted = items.toSorted((left, right) => compareText(keyOf(left), keyOf(right)));
  return new Map(sorted.map((item) => [keyOf(item), [codeCell(keyOf(item)), ...cellsOf(item)]]));
}

export function namesCell(names: readonly string[], whenEmpty: string): string {
  return names.map(codeCell).join(", ") || whenEmpty;
}

export function codeCell(name: string): string {
  return code(name).replaceAll("|", "\\|");
}
