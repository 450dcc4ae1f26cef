import { describe, expect, it } from "vitest";
import { cullMetresOf } from "../../rules/replication-cost/cull-distance.ts";
import { isSurelyUndefined } from "../../rules/rpc-missing-implementation/rpc-bodies.ts";
import { isPermissionCheck } from "../../src/model/setup/permissions.ts";
import { settingsIn } from "../../src/model/setup/settings.ts";
import { Project } from "../../src/model/symbols/project.ts";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { functionNamed, projectOf, snapshotOf } from "../support/snapshots.ts";

describe("isPermissionCheck", () => {
  const judge = (name: string, type = "bool") =>
    isPermissionCheck(functionNamed(projectOf(`${type} AShop::${name}() { return {}; }`), name));

  it.each([
    "CanBuy",
    "CanApplyDamage",
    "CanBePickedUp",
    "PlayerCanOpenDoor",
    "CanInteract_Implementation",
    "HasAdminRights",
    "IsPlayerAuthorized",
    "IsTradeAllowed",
    "ValidateHit",
    "IsValidTarget",
  ])("takes %s", (name) => expect(judge(name)).toBe(true));

  it.each([
    "CanJump",
    "CancelPurchase",
    "CanShowDamage",
    "HasAuthority",
    "IsValid",
    "ValidateSettings",
    "HasBanner",
    "ServerCanBuy_Validate",
  ])("leaves %s", (name) => expect(judge(name)).toBe(false));

  it("needs a bool result, and parses no body", () => {
    const project = projectOf("bool AShop::CanBuy() { return true; }");
    expect(isPermissionCheck(functionNamed(project, "CanBuy"))).toBe(true);
    expect(project.parsedFunctions.size).toBe(0);
    expect(judge("CanBuy", "int32")).toBe(false);
  });
});

describe("cullMetresOf", () => {
  it.each([
    ["225000000.0f", 150],
    ["4e8f", 200],
    ["900'000'000", 300],
    ["FMath::Square(Range)", 80],
    ["FMath::Pow(1000.f, 2)", 10],
    ["TNumericLimits<float>::Max()", Number.POSITIVE_INFINITY],
    ["Settings->Distance", undefined],
  ])("reads %s", (value, metres) => {
    const project = projectOf(
      `constexpr float Range = 8000.f;\nvoid ABuoy::Tune() { NetCullDistanceSquared = ${value}; }`,
    );
    expect(settingsIn(functionNamed(project, "Tune"), "cullDistance").map(cullMetresOf)).toEqual([metres]);
  });
});

describe("isSurelyUndefined", () => {
  const header = "UCLASS() class ADiver : public APawn { GENERATED_BODY() UFUNCTION(Server, Reliable) void Dive(); };";
  const judge = (source: string | undefined, unread: string[] = []) => {
    const snapshot = snapshotOf({
      "Public/Diver.h": header,
      ...(source !== undefined && { "Private/Diver.cpp": source }),
    });
    const project = new Project(
      { ...snapshot, unread: unread.map((path) => ({ path, id: path, reason: "too large" })) },
      DEFAULT_CONFIG,
    );
    return project
      .classesNamed("ADiver")
      .flatMap(({ rpcs }) => rpcs.map((rpc) => isSurelyUndefined(rpc, "Dive_Implementation")));
  };

  it("holds when the source file is there without the body", () => {
    expect(judge('#include "Diver.h"')).toEqual([true]);
  });

  it("does not hold when the source file is absent or could not be read", () => {
    expect(judge(undefined)).toEqual([false]);
    expect(judge('#include "Diver.h"', ["Server/Diver.cpp"])).toEqual([false]);
  });

  it.each([
    "void ADiver::Dive_Implementation() { if ( }",
    "void ADiver::Dive_Implementation(@ int,,) {}",
    "void ADiver::Tick() { if (true) {\nvoid ADiver::Dive_Implementation() {}",
    "/* never closed\nvoid ADiver::Dive_Implementation() {}",
  ])("does not hold for a body that did not parse: %j", (source) => {
    expect(judge(source)).toEqual([false]);
  });
});
