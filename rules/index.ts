import type { Rule } from "../src/review/rule.ts";
import { propertyNotRegistered } from "./property-not-registered/rule.ts";

export const RULES: readonly Rule[] = [propertyNotRegistered];
