import {
  audienceOf,
  type FactKind,
  factOf,
  LAYERS,
  layerOf,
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

const MAX_WRITERS = 6;
const NO_WRITER = "none in C++";
const NO_ARGUMENTS = "none";
export const AUDIENCE_WORDS: readonly string[] = [...Object.values(AUDIENCES), "not registered"];

export function keyOf({ owner, name }: Property | Rpc): string {
  return `${owner.name}::${name}`;
}

export function factsTable(properties: readonly Property[]): Generated {
  const overruled = new Set(
    properties
      .filter((property) => allowCommentsFor(property, property, ["authority-table-drift"]).length > 0)
      .map(keyOf),
  );
  return {
    heading: "Replicated facts",
    columns: [FACT_COLUMN, "Layer", OWNER_COLUMN, AUDIENCE_COLUMN, "Writers", KIND_COLUMN],
    rows: rowsOf(properties, factCells),
    phrases: [...LAYERS.values(), ...Object.entries(OWNERS).flat(), ...AUDIENCE_WORDS, NO_WRITER, "unclassified"],
    isOverruled: (key, column) => JUDGED_COLUMNS.includes(column) && overruled.has(key),
  };
}

export function cheatSurfaceTable(rpcs: readonly Rpc[]): Generated {
  return {
    heading: "Cheat surface",
    columns: ["Server RPC", "Validation", "Checked or harmless", "Unchecked"],
    rows: rowsOf(rpcs, rpcCells),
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
  const more = names.length > MAX_WRITERS ? ` and ${names.length - MAX_WRITERS} more` : "";
  return [
    layerOf(property.owner),
    OWNERS[kind],
    audienceOf(property),
    namesCell(names.slice(0, MAX_WRITERS), NO_WRITER) + more,
    kind,
  ];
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
