export { isSetOutsideCpp } from "./blueprint.ts";
