import { expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { snapshotOf } from "../support/snapshots.ts";

const BUOY = `
UCLASS()
class ABuoy : public APawn
{
	GENERATED_BODY()
	UPROPERTY(ReplicatedUsing = OnRep_Lit)
	bool bLit;
	UPROPERTY(ReplicatedUsing = OnRep_Flagged)
	bool bFlagged;
	UFUNCTION()
	void OnRep_Lit() { Lamp->SetVisibility(bLit); }
	UFUNCTION()
	void OnRep_Flagged() { Flag->SetVisibility(bFlagged); }
	UFUNCTION(BlueprintCallable)
	void Light() { if (HasAuthority()) { bLit = true; } }
	UFUNCTION(BlueprintCallable)
	void Douse() { if (HasAuthority()) { bLit = false; } }
	UFUNCTION(BlueprintCallable)
	void Hoist() { if (HasAuthority()) { bFlagged = true; } }
};
`;

it("takes the functions that skip one notify for one mistake, and another notify for another", async () => {
  const { findings } = await scanSnapshot(snapshotOf({ "Source/Buoy.h": BUOY }), DEFAULT_CONFIG);
  const skips = findings.filter(({ rule }) => rule === "repnotify-skipped-on-server");
  expect(skips.map(({ symbol, severity, habit }) => [symbol, severity, habit])).toEqual([
    ["Light", "warning", "OnRep_Lit"],
    ["Douse", "warning", "OnRep_Lit"],
    ["Hoist", "warning", "OnRep_Flagged"],
  ]);
});
