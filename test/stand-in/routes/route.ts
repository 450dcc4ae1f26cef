import type { Token } from "../records.ts";
import type { Repository } from "../repository.ts";
import type { StandIn } from "../stand-in.ts";

export interface Call<Body = never> {
  github: StandIn;
  params: Record<string, string>;
  query: Record<string, string | undefined>;
  /** Already checked against the OpenAPI description. */
  body: Body;
  /** These two throw the refusal that GitHub would give. */
  token(): Token;
  repository(): Repository;
  /** The page that the request asks for; it sets the `link` header. */
  page<T>(items: readonly T[]): T[];
}

export interface Route {
  /** `app` for the App's own JWT, else a token's permission, such as `checks=write`. */
  needs: string;
  answer(call: Call): unknown;
}

/** By OpenAPI operation id. */
export type Routes = Record<string, Route>;
