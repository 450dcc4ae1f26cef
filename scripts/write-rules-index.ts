import { writeFileSync } from "node:fs";
import { RULES_INDEX_PATH, rulesIndex } from "./rules-index.ts";

writeFileSync(RULES_INDEX_PATH, rulesIndex());
