import type { ChecklistItem, Report } from "../../review/report.ts";
import { itemsThatApply } from "../checklist-order.ts";
import { itemDetails, itemWithState } from "../markdown/checklist.ts";
import { prose } from "../markdown/escape.ts";
import type { Links } from "../markdown/links.ts";
import { counted } from "../plain.ts";
import { type ItemRecord, type Mark, seal } from "./lines.ts";

export interface BlockOptions {
  /** What the description said of each item until now. */
  readonly records: ReadonlyMap<string, ItemRecord>;
  readonly links: Links;
  /** Items only, without their findings and notes. */
  readonly isCompact: boolean;
}

export function markOf(item: ChecklistItem, record: ItemRecord | undefined): Mark {
  if (record?.mark !== "ticked") return record?.mark ?? "unticked";
  return record.vouchesFor === item.vouchesFor ? "ticked" : "withdrawn";
}

/** The lines between the block's two markers. */
export function blockLines(report: Report, { records, links, isCompact }: BlockOptions): string[] {
  const itemLine = (item: ChecklistItem): string => {
    const mark = markOf(item, records.get(item.id));
    return seal(`- ${itemText(item, mark)}`, { id: item.id, vouchesFor: item.vouchesFor, mark });
  };
  const detailLines = (item: ChecklistItem): string[] =>
    isCompact ? [] : itemDetails(item, report, links).map((line) => seal(line));
  const applying = itemsThatApply(report);
  const others = report.checklist.filter(({ state }) => state === "not-applicable");
  const hasBoxes = applying.some(({ state }) => state === "confirm" || state === "confirmed");
  const duty = report.policy.checklistRequired
    ? "The check passes only when every box is ticked."
    : "Tick what you have checked.";
  const fold = `<details><summary>${counted(others.length, "item does", "items do")} not apply</summary>`;
  return [
    seal("### UE Authority checklist"),
    "",
    ...applying.flatMap((item) => [itemLine(item), ...detailLines(item)]),
    "",
    ...(others.length > 0 ? [seal(fold), "", ...others.map(itemLine), "", seal("</details>"), ""] : []),
    ...(hasBoxes ? [seal(`<sub>${duty} A tick holds until the code behind it changes.</sub>`), ""] : []),
  ];
}

function itemText(item: ChecklistItem, mark: Mark): string {
  const title = prose(item.title);
  switch (item.state) {
    case "failed":
    case "passed":
      return itemWithState(item);
    case "not-applicable":
      return title;
    case "confirm":
    case "confirmed":
      if (mark === "withdrawn") return `[ ] ${title} · **tick withdrawn:** the code that it vouched for has changed`;
      return `[${mark === "ticked" ? "x" : " "}] ${title}`;
  }
}
