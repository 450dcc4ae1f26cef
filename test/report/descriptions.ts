import { heldTicks, updateDescription } from "../../src/report/description/description.ts";
import type { ChecklistItem } from "../../src/review/report.ts";
import { fullReport, item, LINKS, report } from "./sample.ts";

export const START = "<!-- ue-authority:checklist v1 -->";
export const END = "<!-- /ue-authority:checklist -->";
export const TESTED = "dedicated-server-tested";
export const FULL = fullReport();

export const write = (description: string | null, subject = FULL) =>
  updateDescription(description, subject, LINKS).text;
export const only = (state: ChecklistItem["state"], vouchesFor = "first") =>
  report({ checklist: [item(TESTED, state, { vouchesFor })] });
export const tick = (description: string) => description.replace("- [ ] ", "- [x] ");
export const crlf = (description: string) => description.replace(/\r?\n/g, "\r\n");
export const held = (description: string, subject = FULL) => [...heldTicks(description, subject.checklist)];
export const BLOCK = write("");
