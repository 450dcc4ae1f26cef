import { cached } from "../../support/memoize.ts";
import type { Access } from "./facts.ts";
import type { DeclarationSpan, Outline, TypeSpan } from "./outline.ts";
import type { Span } from "./text.ts";
import type { Node, Tree } from "./tree.ts";

/** `numbers` has five for each node, in the order of the text: type, field, start, length and count of children. */
export type StoredTree = readonly [names: readonly string[], numbers: readonly number[], errors: readonly Span[]];

/** `owner` and `body` are places in `types` and `bodies`, or -1. */
type StoredDeclaration = readonly [start: number, end: number, owner: number, access: Access, body: number];

export interface StoredOutline extends Omit<Outline, "types" | "declarations"> {
  readonly types: readonly Omit<TypeSpan, "members">[];
  readonly declarations: readonly StoredDeclaration[];
}

export function packTree(root: Node, errors: readonly Span[]): StoredTree {
  const names = new Map<string, number>();
  const numberOf = (name: string): number => cached(names, name, () => names.size);
  const numbers: number[] = [];
  const add = ({ type, field, start, end, children }: Node): void => {
    numbers.push(numberOf(type), numberOf(field), start, end - start, children.length);
    for (const child of children) add(child);
  };
  add(root);
  return [[...names.keys()], numbers, errors];
}

export function unpackTree([names, numbers, errors]: StoredTree): Tree {
  let at = 0;
  const next = (): number => numbers[at++] ?? 0;
  const read = (): Node => {
    const type = names[next()] ?? "";
    const field = names[next()] ?? "";
    const start = next();
    const node: Node = { type, field, start, end: start + next(), children: [] };
    for (let left = next(); left > 0; left--) node.children.push(read());
    return node;
  };
  return { root: read(), errors };
}

export function packOutline(outline: Outline): StoredOutline {
  const places = new Map<object | undefined, number>(
    [outline.types, outline.bodies].flatMap((items) => items.map((item, place) => [item, place] as const)),
  );
  return {
    ...outline,
    types: outline.types.map(({ members, ...type }) => type),
    declarations: outline.declarations.map(({ start, end, owner, access, body }) => [
      start,
      end,
      places.get(owner) ?? -1,
      access,
      places.get(body) ?? -1,
    ]),
  };
}

export function unpackOutline(stored: StoredOutline): Outline {
  const types = stored.types.map((type): TypeSpan => ({ ...type, members: [] }));
  const declarations = stored.declarations.map(([start, end, owner, access, body]): DeclarationSpan => {
    const declaration = { start, end, owner: types[owner], access, body: stored.bodies[body] };
    declaration.owner?.members.push(declaration);
    return declaration;
  });
  return { ...stored, types, declarations };
}
