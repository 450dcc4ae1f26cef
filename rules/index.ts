import type { Rule } from "../src/review/rule.ts";
import { propertyNotRegistered } from "./property-not-registered/rule.ts";
import { unreadableNetworkCode } from "./unreadable-network-code/rule.ts";

export const RULES: readonly Rule[] = [propertyNotRegistered, unreadableNetworkCode];
