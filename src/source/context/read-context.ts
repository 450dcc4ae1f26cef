import { groupBy, unique } from "../../support/collections.ts";
import { cached } from "../../support/memoize.ts";
import { MissingBlobError, type ObjectStore } from "../blobs.ts";
import { readContents } from "../contents.ts";
import { GitError } from "../git.ts";
import { MAX_CONTEXT_FILES, MAX_SUBMODULES } from "../limits.ts";
import { readEntries } from "../listing/disk.ts";
import { byPath, type Entry, isReviewed, type Listing } from "../listing/entry.ts";
import { isSourcePath, mayHoldContext, type Selection } from "../selection.ts";
import type { Snapshot, SourceFile } from "../snapshot.ts";
import { needsOf, PathIndex, stemOf } from "./includes.ts";
import type { OpenSubmodule, SubmoduleOpener } from "./submodules.ts";

/** A file that is not reviewed, and where to read it. */
interface Candidate extends Entry {
  readonly store: ObjectStore;
}

/** A plain library has no classes that Unreal's networking knows, so its headers are not followed. */
const UNREAL_HEADER = /\b(?:UCLASS|USTRUCT|UINTERFACE|CoreMinimal\.h)\b/;

/** Adds to snapshots the ignored files and submodules' files that their reviewed code includes or derives from. */
export class ContextReader {
  private readonly opened = new Map<string, Promise<OpenSubmodule | undefined>>();
  private readonly files = new Map<string, SourceFile>();

  constructor(
    private readonly store: ObjectStore,
    private readonly selection: Selection,
    private readonly opener: SubmoduleOpener,
  ) {}

  /** By path, those of a listing's submodules that can be read. */
  async submodulesOf(listing: Listing): Promise<Map<string, OpenSubmodule>> {
    const nested = [...listing.values()].filter(
      ({ path, kind }) => kind === "nested" && mayHoldContext(path) && !/(?:^|\/)ThirdParty(?:\/|$)/i.test(path),
    );
    const submodules = new Map<string, OpenSubmodule>();
    for (const entry of nested.sort(byPath).slice(0, MAX_SUBMODULES)) {
      const submodule = await cached(this.opened, `${entry.id} ${entry.path}`, () => this.opener(entry));
      if (submodule) submodules.set(entry.path, submodule);
    }
    return submodules;
  }

  async addTo(snapshot: Snapshot, listing: Listing, submodules: Iterable<OpenSubmodule>): Promise<Snapshot> {
    const unreviewed = [...listing.values()].filter(
      (entry) => entry.kind === "file" && isSourcePath(entry.path) && !isReviewed(entry, this.selection),
    );
    const candidates = [{ store: this.store, entries: unreviewed }, ...submodules].flatMap(({ store, entries }) =>
      entries.filter(({ path }) => mayHoldContext(path)).map((entry): Candidate => ({ ...entry, store })),
    );
    if (candidates.length === 0) return snapshot;
    const context = await this.neededBy(snapshot, new PathIndex(candidates));
    return { ...snapshot, files: [...snapshot.files, ...context].sort(byPath) };
  }

  /** Headers, one level of includes at a time, and then the source file of each. */
  private async neededBy({ files, unread }: Snapshot, candidates: PathIndex<Candidate>): Promise<SourceFile[]> {
    const reviewed = new PathIndex([...files, ...unread]);
    const declared = new Set(files.flatMap((file) => needsOf(file).declared));
    const headers = new Set<SourceFile>();
    for (let level = files; level.length > 0 && headers.size < MAX_CONTEXT_FILES; ) {
      const included = level.flatMap((file) =>
        needsOf(file).includes.flatMap((name) =>
          reviewed.find(name, "") ? [] : (candidates.find(name, file.path) ?? []),
        ),
      );
      // A precompiled header or a unity build can spare the include, but a class's header is named after it.
      const missing = level.flatMap((file) =>
        needsOf(file)
          .bases.filter((name) => !declared.has(name))
          .map((name) => ({ name, from: file.path })),
      );
      const namesakes = missing.flatMap(({ name, from }) => candidates.find(`${name.slice(1)}.h`, from) ?? []);
      const includedPaths = new Set(included.map(({ path }) => path));
      const missingNames = new Set(missing.map(({ name }) => name));
      const read = await this.read(unique([...included, ...namesakes]).slice(0, MAX_CONTEXT_FILES));
      level = read.filter((file) => {
        const isBase = needsOf(file).declared.some((name) => missingNames.has(name));
        return !headers.has(file) && (isBase || (includedPaths.has(file.path) && UNREAL_HEADER.test(file.text)));
      });
      for (const header of level) {
        headers.add(header);
        for (const name of needsOf(header).declared) declared.add(name);
      }
    }
    const bodies = [...headers].flatMap(({ path }) => candidates.find(`${stemOf(path)}.cpp`, path) ?? []);
    return unique([...headers, ...(await this.read(unique(bodies)))]);
  }

  /** What cannot be read is left out, and a base class in it is then named as not found. */
  private async read(candidates: readonly Candidate[]): Promise<SourceFile[]> {
    const files: SourceFile[] = [];
    for (const [store, group] of groupBy(candidates, (candidate) => candidate.store)) {
      const entries = group.flatMap((entry) => (entry.isUnopened ? readEntries(store.gitDir, [entry.path]) : [entry]));
      const contents = await readContents(store, entries).catch((error: unknown) => {
        if (!(error instanceof GitError || error instanceof MissingBlobError)) throw error;
      });
      for (const entry of entries) {
        const { path, id } = entry;
        const content = contents?.textOf(entry);
        if (entry.kind !== "file" || !content || !("text" in content)) continue;
        files.push(cached(this.files, `${id} ${path}`, () => ({ path, id, text: content.text, isContext: true })));
      }
    }
    return files;
  }
}
