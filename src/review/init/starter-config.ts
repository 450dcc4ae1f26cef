import { printable, spotName } from "../../report/plain.ts";
import type { Suggestion, Suggestions } from "./suggestions.ts";

/** A first config, in which each setting stands under its evidence. */
export function starterConfig({ preset, listenServer, lateJoin, vendored }: Suggestions): string {
  const ignored = vendored.flatMap((plugin) => [`  ${why(plugin)}`, `  - ${JSON.stringify(asGlob(plugin.value))}`]);
  const blocks = [
    [
      "# ue-authority's config. `ue-authority init` read these settings from the project: check each one.",
      "version: 1",
    ],
    [
      "# recommended, strict (every checklist finding blocks) or coop (trusting the client is a notice).",
      why(preset),
      `preset: ${preset.value}`,
    ],
    [
      "# false if only dedicated servers run the game. It silences findings about a host's own view.",
      why(listenServer),
      `listen-server: ${listenServer.value}`,
    ],
    [
      "# false if nobody joins a match that has begun. It silences findings about late joiners.",
      why(lateJoin),
      `late-join: ${lateJoin.value}`,
    ],
    [
      "# Code that is not yours to mend.",
      ...(ignored.length > 0 ? ["ignore:", ...ignored] : ["# ignore: [Plugins/SomeVendor]"]),
    ],
    [
      "# Your own rules.",
      "# house-rules:",
      "#   - id: wallet-on-server",
      "#     calls: UWallet::Add",
      "#     only-on: server",
      "#     severity: error",
    ],
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function why({ reason, evidence }: Suggestion<unknown>): string {
  return printable(`# ${reason}${evidence ? `: ${spotName(evidence)}` : "."}`);
}

/** A glob cannot escape its special characters with a backslash here, so each is matched by `?`. */
function asGlob(folder: string): string {
  return folder.replace(/[[\]{}*!\\]/g, "?");
}
