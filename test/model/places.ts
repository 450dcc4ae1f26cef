import { callsNamed } from "../../src/model/flow/sites.ts";
import { reachAt } from "../../src/model/reach/reach.ts";
import { type Files, projectOf } from "../support/snapshots.ts";

/** The sample's one call of `Here()`. */
export function siteOfHere(files: Files | string, settings = {}) {
  const sites = projectOf(files, settings)
    .functionsMentioning("Here")
    .flatMap((fn) => callsNamed(fn, "Here"));
  const [site] = sites;
  if (!site || sites.length > 1) throw new Error(`The sample has ${sites.length} calls of Here`);
  return site;
}

export function reachOfHere(files: Files | string, settings = {}) {
  return reachAt(siteOfHere(files, settings));
}
