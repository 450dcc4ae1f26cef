import { describe, expect, it } from "vitest";
import { evaluateBuildCondition } from "../../src/facts/cpp/build-condition.ts";

const MACROS = {
  ON: "1",
  OFF: "0",
  MINOR: "4",
  BOTH: "(ON && OFF)",
  LOOP: "LOOP",
  PING: "PONG",
  PONG: "PING",
  UNSET: null,
};
const evaluate = (condition) => evaluateBuildCondition(condition, (name) => MACROS[name]);

describe("an #if condition", () => {
  it.each([
    ["1", true],
    ["0", false],
    ["0x10 == 16", true],
    ["true && !false", true],
    ["!!ON", true],
    ["!(ON || OFF)", false],
    ["ON || ON && OFF", true],
    ["(ON || ON) && OFF", false],
    ["1 + 2 * 3 == 7", true],
    ["5 - 2 - 3", false],
    ["MINOR >= 4 && MINOR < 5 && MINOR != 3", true],
    ["!BOTH", true],
    ["UNSET", false],
    ["defined(OFF)", true],
    ["defined OFF && !defined(UNSET)", true],
  ])("%s is %s", (condition, expected) => {
    expect(evaluate(condition)).toBe(expected);
  });

  it.each([
    ["OUTSIDE && OFF", false],
    ["ON || OUTSIDE", true],
    ["NEWER_THAN(5, (3), 0) && OFF", false],
  ])("%s is %s whatever the unknown macro is", (condition, expected) => {
    expect(evaluate(condition)).toBe(expected);
  });

  it.each(["OUTSIDE", "!OUTSIDE", "ON && OUTSIDE", "defined(OUTSIDE)", "NEWER_THAN(5, 3)", "LOOP", "PING"])(
    "%s is unknown",
    (condition) => {
      expect(evaluate(condition)).toBeUndefined();
    },
  );

  it.each(["", "ON OFF", "ON &&", "(ON", "ON ? OFF : ON", "1 << 2", `${"(".repeat(5000)}1${")".repeat(5000)}`])(
    "is unknown when it cannot be read (%#)",
    (condition) => {
      expect(evaluate(condition)).toBeUndefined();
    },
  );
});
