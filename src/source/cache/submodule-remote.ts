import { posix } from "node:path";
import type { Remote } from "./remote.ts";

const OWNER_AND_NAME = /^\/?(\w[\w.-]*\/(?!\.+(?:\.git)?\/?$)[\w.-]+?)(?:\.git)?\/?$/;

/**
 * Where to fetch a submodule, if .gitmodules puts it on the parent's own host. Only its owner and name are taken
 * from there: the rest of the address is the parent's, so the token goes nowhere new.
 */
export function submoduleRemote(parent: Remote, written: string): Remote | undefined {
  const { hostname, origin, pathname } = new URL(parent.url);
  const [, prefix = "", own = ""] = /^(.*)(\/[^/]+\/[^/]+)$/.exec(pathname) ?? [];
  const path = /^\.\.?\//.test(written) ? posix.join(own, written) : pathOnHost(written, hostname);
  const repository = OWNER_AND_NAME.exec(path ?? "")?.[1];
  return repository === undefined ? undefined : { ...parent, url: `${origin}${prefix}/${repository}.git` };
}

function pathOnHost(written: string, hostname: string): string | undefined {
  // `git@host:owner/name` is short for an SSH address.
  const address = written.includes("://") ? written : `ssh://${written.replace(":", "/")}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url?.hostname.toLowerCase() === hostname ? url.pathname : undefined;
}
