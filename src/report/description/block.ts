import type { ChecklistItem, Report } from "../../review/report.ts";
import { itemsThatApply } from "../checklist-order.ts";
import { itemDetails, itemSymbols, itemWithState, stateTally } from "../markdown/checklist.ts";
import { prose } from "../markdown/escape.ts";
import type { Links } from "../markdown/links.ts";
import { joined } from "../plain.ts";
import { heading, type ItemRecord, type Mark, seal } from "./lines.ts";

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

/** The lines between the block's two markers: a line for each failed item and each box, and a fold for the rest. */
export function blockLines(report: Report, { records, links, isCompact }: BlockOptions): string[] {
  const itemLine = (item: ChecklistItem): string => {
    const mark = markOf(item, records.get(item.id));
    const symbols = item.state === "failed" && !isCompact && itemSymbols(item, report, links);
    return seal(`- ${joined([itemText(item, mark), symbols], " · ")}`, {
      id: item.id,
      vouchesFor: item.vouchesFor,
      mark,
    });
  };
  const detailLines = (item: ChecklistItem): string[] => {
    const details = isCompact ? [] : itemDetails(item, report, links);
    return (details.length > 0 ? [`- ${prose(item.title)}`, ...details] : []).map((line) => seal(line));
  };
  const applying = itemsThatApply(report);
  const shown = applying.filter(({ state }) => state !== "passed");
  const boxes = shown.filter(({ state }) => state !== "failed");
  const rest = [
    ...applying.filter(({ state }) => state === "passed"),
    ...report.checklist.filter(({ state }) => state === "not-applicable"),
  ];
  const details = boxes.flatMap(detailLines);
  const fold = joined([details.length > 0 && "What to check", stateTally(rest)], " · ");
  const duty = report.policy.checklistRequired
    ? "The check passes only when every box is ticked."
    : "Tick what you have checked.";
  const paragraphs = [
    [heading()],
    shown.map(itemLine),
    boxes.length > 0 ? [seal(`<sub>${duty} A tick holds until the code behind it changes.</sub>`)] : [],
    ...(fold === ""
      ? []
      : [[seal(`<details><summary>${fold}</summary>`)], [...details, ...rest.map(itemLine)], [seal("</details>")]]),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? [...lines, ""] : []));
}

function itemText(item: ChecklistItem, mark: Mark): string {
  const title = prose(item.title);
  switch (item.state) {
    case "failed":
    case "passed":
    case "not-applicable":
      return itemWithState(item);
    case "confirm":
    case "confirmed":
      if (mark === "withdrawn") return `[ ] ${title} · **tick withdrawn:** the code that it vouched for has changed`;
      return `[${mark === "ticked" ? "x" : " "}] ${title}`;
  }
}
