// All that rules and the review may ask of the model. Each area lists its questions in its own index.

export * from "./arrival/index.ts";
export * from "./blueprints/index.ts";
export * from "./calls/index.ts";
export * from "./client-data/index.ts";
export * from "./delivery/index.ts";
export * from "./effects/index.ts";
export * from "./flow/index.ts";
export * from "./reach/index.ts";
export * from "./settings/index.ts";
export * from "./setup/index.ts";
export * from "./state/index.ts";
export * from "./symbols/index.ts";
