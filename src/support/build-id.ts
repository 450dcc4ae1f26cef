import { randomUUID } from "node:crypto";

/** The build writes a digest of its own output here. Source that was not built may differ in each process. */
const STAMP: string = "@BUILD_ID@";

export const BUILD_ID: string = STAMP.startsWith("@") ? randomUUID() : STAMP;
