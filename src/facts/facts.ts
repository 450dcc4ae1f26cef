import { hash } from "node:crypto";
import { cached } from "../support/memoize.ts";
import { CppFile } from "./cpp/cpp-file.ts";
import { type Outline, outline } from "./cpp/outline.ts";
import { packOutline, packTree, type StoredOutline, type StoredTree, unpackOutline, unpackTree } from "./cpp/stored.ts";
import { parse, type Tree } from "./cpp/tree.ts";
import { Words } from "./cpp/words.ts";
import type { FactStore } from "./fact-store.ts";

/** Equal ids mean equal text. */
export interface Content {
  readonly id: string;
  readonly text: string;
}

/** What is known of a repository's contents. The base and the head share it, and with a store so do later runs. */
export class Facts {
  /** The contents of which some part went through the parser, since `beginRun`. */
  readonly parsedIds = new Set<string>();
  private files = new Map<string, CppFile>();
  private words = new Map<string, Words>();
  private earlierFiles = new Map<string, CppFile>();

  constructor(readonly store?: FactStore) {}

  /** The characters of source that are kept in their parsed form. */
  get characters(): number {
    return [...this.files.values()].reduce((sum, { text }) => sum + text.length, 0);
  }

  /** Files that the coming run does not ask for are let go at the next. */
  beginRun(): void {
    [this.earlierFiles, this.files] = [this.files, new Map()];
    this.words = new Map();
    this.parsedIds.clear();
  }

  wordsOf({ id, text }: Content): Words {
    return cached(this.words, id, () => new Words(text));
  }

  cppFileOf({ id, text }: Content): CppFile {
    return cached(
      this.files,
      id,
      () =>
        this.earlierFiles.get(id) ??
        new CppFile(text, { outline: (code) => this.outline(id, code), parse: (code) => this.parse(id, code) }),
    );
  }

  /** Plain data that follows from one content alone. `kind` names the question. */
  remember<Value>(kind: string, id: string, compute: () => Value): Value {
    const known = this.store?.get<Value>(`${kind} ${id}`);
    if (known !== undefined) return known;
    const value = compute();
    this.store?.set(`${kind} ${id}`, value);
    return value;
  }

  private outline(id: string, code: string): Outline {
    const known = this.store?.get<StoredOutline>(`outline ${id}`);
    if (known) return unpackOutline(known);
    const made = outline(code);
    this.store?.set(`outline ${id}`, packOutline(made));
    return made;
  }

  /** By its own text, so that an edit elsewhere in the file, or a move, costs no parse. */
  private parse(id: string, code: string): Tree {
    const key = this.store ? hash("sha256", code, "base64") : "";
    const known = this.store?.get<StoredTree>(key);
    if (known) return unpackTree(known);
    this.parsedIds.add(id);
    const tree = parse(code);
    // A parse that ran out of time may succeed on a quieter machine.
    if (tree.root) this.store?.set(key, packTree(tree.root, tree.errors));
    return tree;
  }
}
