import type { Cursor } from "./cursor.ts";
import type { PinFacts, PinType } from "./facts.ts";
import { skipText } from "./localised-text.ts";
import type { Package } from "./package.ts";

/** A pin as it is stored. Others are named by a key: their node's reference and their own GUID. */
export interface StoredPin extends Omit<PinFacts, "links" | "parent"> {
  readonly key: string;
  readonly links: readonly string[];
  readonly parent: string | undefined;
}

/** The framework versions from which a type has one byte for its container, and pins are named by `FName`. */
const CONTAINER_BYTE = 26;
const PIN_NAMES = 31;
const CONTAINERS = [undefined, "array", "set", "map"] as const;

export function readPins(pack: Package, cursor: Cursor): StoredPin[] {
  return cursor.list(() => (readKey(cursor) === undefined ? [] : [readPin(pack, cursor)])).flat();
}

function readPin(pack: Package, cursor: Cursor): StoredPin {
  const keys = (): string[] => cursor.list(() => readKey(cursor) ?? []).flat();
  const key = `${cursor.int()}:${cursor.guid()}`;
  const name = readWord(pack, cursor);
  skipText(cursor, pack.versions); // The name that is shown.
  if (pack.versions.main5 >= 50) cursor.skip(4); // Its source index.
  cursor.string(); // The tooltip.
  const isOutput = cursor.byte() === 1;
  const type = readPinType(pack, cursor);
  const typed = cursor.string();
  cursor.string(); // The value that it would have by itself.
  const value = pack.pathOf(cursor.int()) ?? (typed || undefined);
  skipText(cursor, pack.versions);
  const links = keys();
  keys(); // Its fields, when it is split.
  const parent = readKey(cursor);
  readKey(cursor); // The pin that it passes through to.
  cursor.skip(20); // A GUID, and flags.
  return { key, name, isOutput, type, value, links, parent };
}

export function readPinType(pack: Package, cursor: Cursor): PinType {
  const { release, release5 } = pack.versions;
  const category = readWord(pack, cursor);
  readWord(pack, cursor);
  const object = pack.pathOf(cursor.int());
  const container = readContainer(pack, cursor);
  cursor.list(() => cursor.bool(), 2); // By reference, and weak.
  cursor.skip(28); // A delegate's signature.
  cursor.list(() => cursor.bool(), 1 + Number(release >= 32) + Number(release5 >= 36));
  return { category, object, container };
}

function readContainer(pack: Package, cursor: Cursor): PinType["container"] {
  const { framework, blueprints, release } = pack.versions;
  const skipValueType = (): void => {
    cursor.list(() => readWord(pack, cursor), 2);
    cursor.skip(release >= 32 ? 16 : 12);
  };
  if (framework >= CONTAINER_BYTE) {
    const container = CONTAINERS[cursor.byte()];
    if (container === "map") skipValueType();
    return container;
  }
  const isMap = blueprints >= 6 && cursor.bool();
  if (isMap) skipValueType();
  const isSet = blueprints >= 6 && cursor.bool();
  const isArray = cursor.bool();
  return CONTAINERS[[false, isArray, isSet, isMap].indexOf(true)];
}

function readWord(pack: Package, cursor: Cursor): string {
  return pack.versions.framework >= PIN_NAMES ? pack.readName(cursor) : cursor.string();
}

function readKey(cursor: Cursor): string | undefined {
  return cursor.bool() ? undefined : `${cursor.int()}:${cursor.guid()}`;
}
