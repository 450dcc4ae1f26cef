import * as z from "zod/mini";
import { RULE_IDS } from "../catalogue.ts";

function described<Schema extends z.ZodMiniType>(
  description: string,
  schema: Schema,
): z.ZodMiniOptional<z.ZodMiniNullable<Schema>> {
  // A key whose items are all commented out has the value null, and means the same as no key.
  const key = z.optional(z.nullable(schema));
  z.globalRegistry.add(key, { description });
  return key;
}

const ruleSetting = z.enum(["off", "notice", "warning", "error"]).register(z.globalRegistry, { id: "ruleSetting" });
const ruleSettings = z
  .strictObject(Object.fromEntries(RULE_IDS.map((id) => [id, z.optional(ruleSetting)])))
  .register(z.globalRegistry, { id: "ruleSettings" });
const functionName = z
  .string()
  .check(z.regex(/^[A-Za-z_]\w*(::[A-Za-z_]\w*)?$/, "must be `Name` or `Class::Name`, with no brackets or arguments"));
const glob = z.string().check(z.regex(/^!?(?!!)(?![./]*$)[^\\]{1,1000}$/, "must be a glob with forward slashes"));
const tablePath = z
  .string()
  .check(
    z.regex(
      /^(?!.*(^|\/)\.\.(\/|$))[^/\\:][^\\:]*\.([mM][dD]|markdown)$/,
      "must be the path of a Markdown file inside the repository, with forward slashes",
    ),
  );

/** The one description of the config file: it checks files, and the JSON Schema for editors is made from it. */
export const configSchema = z.strictObject({
  version: described("The version of this format.", z.literal([1, "1"])),
  preset: described(
    "recommended: only near-certain bugs block. strict: every checklist finding blocks. coop: trusting the client is a notice.",
    z.enum(["recommended", "strict", "coop"]),
  ),
  "fail-on": described("The least severity that fails the check.", z.enum(["error", "warning", "notice", "never"])),
  rules: described("The severity of single rules, over the preset's.", ruleSettings),
  overrides: described(
    "The severity of single rules in some files, over `rules`. The last that matches wins.",
    z.array(z.strictObject({ paths: z.array(glob).check(z.minLength(1, "must name a path")), rules: ruleSettings })),
  ),
  ignore: described(
    "Globs of files to leave out, added to the defaults. One that starts with ! brings files back.",
    z.array(glob),
  ),
  "listen-server": described("False when the game only ever runs on dedicated servers.", z.boolean()),
  "late-join": described("False when the game admits nobody once a match has begun.", z.boolean()),
  blueprints: described("False to leave Blueprint assets unread.", z.boolean()),
  checklist: described(
    "The checklist in the pull request's description.",
    z.strictObject({
      enabled: described("Whether to keep the checklist in the description.", z.boolean()),
      require: described("Whether an unticked box fails the check.", z.boolean()),
    }),
  ),
  "allow-needs-approval": described(
    "Whether a new allow comment on an error needs the approval of someone else with write access.",
    z.boolean(),
  ),
  "authority-table": described("Where the authority table is, from the repository's root.", tablePath),
  guards: described("The project's own functions or macros that are true only with authority.", z.array(functionName)),
  "server-only": described("The project's own functions that only the server runs.", z.array(functionName)),
  pairs: described(
    "The project's own calls that add something, each with the calls that remove it again.",
    z.array(
      z.strictObject({
        add: functionName,
        remove: z.union(
          [functionName, z.array(functionName).check(z.minLength(1, "must name at least one function"))],
          "must be a function's name, or a list of them",
        ),
      }),
    ),
  ),
});

export type ConfigFile = z.infer<typeof configSchema>;

export function configJsonSchema(): z.core.JSONSchema.BaseSchema {
  return { title: "ue-authority config", ...z.toJSONSchema(configSchema, { target: "draft-7" }) };
}
