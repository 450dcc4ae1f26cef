import { describe, expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../src/review/config/config.ts";
import { scanSnapshot } from "../../src/review/engine.ts";
import { snapshotOf } from "../support/snapshots.ts";

async function adviceOn(sender: string) {
  const text = `UCLASS() class ABell : public AActor { GENERATED_BODY()
public:
UFUNCTION(Server, Reliable) void ServerRing();
${sender}
};
void ABell::ServerRing_Implementation() {}`;
  const { findings } = await scanSnapshot(snapshotOf(text), DEFAULT_CONFIG);
  return findings.find(({ rule }) => rule === "server-rpc-unowned-actor")?.advice;
}

describe("advice on a Server RPC that no client can send", () => {
  it.each([
    ["void NotifyActorBeginOverlap(AActor* Other) { ServerRing(); }", "The server sees the overlap too."],
    ["void BeginPlay() { ServerRing(); }", "Declare the RPC on the player's controller"],
    ["void Ring() { ServerRing(); }", "If only the server needs it, make it a plain function."],
    ["void Ring() { if (HasAuthority()) { ServerRing(); } }", "Make it a plain function."],
  ])("fits the sender `%s`", async (sender, advice) => {
    expect(await adviceOn(sender)).toContain(advice);
  });
});
