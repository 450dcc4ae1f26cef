// Writes the JSON Schema that editors check a config with. A test fails when it is stale.
import { writeFileSync } from "node:fs";
import { configJsonSchema } from "../src/review/config/schema.ts";

writeFileSync("docs/config.schema.json", `${JSON.stringify(configJsonSchema(), undefined, 2)}\n`);
