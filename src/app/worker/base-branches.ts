import { LRUCache } from "lru-cache";
import { isAncestor } from "../../github/pulls.ts";
import type { Connection } from "./connection.ts";

const MAX_BRANCHES = 20_000;

/**
 * Notices when a base branch loses commits, so that its pull requests bring in more. It costs one request for a branch
 * that has moved, however many pull requests it has.
 */
export class BaseBranches {
  readonly #seen = new LRUCache<string, { readonly tip: string; readonly rewinds: number }>({ max: MAX_BRANCHES });

  /** How often the branch, which is now at `tip`, was seen to be rewound. */
  async rewindsOf({ client, webUrl }: Connection, branch: string, tip: string | undefined): Promise<number> {
    const key = `${webUrl} ${branch}`;
    const last = this.#seen.get(key);
    if (tip === undefined || tip === last?.tip) return last?.rewinds ?? 0;
    const rewinds = last ? last.rewinds + Number(!(await isAncestor(client, last.tip, tip))) : 0;
    this.#seen.set(key, { tip, rewinds });
    return rewinds;
  }
}
