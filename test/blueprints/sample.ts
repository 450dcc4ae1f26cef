import { writeBlueprint } from "./writer/blueprint.ts";
import {
  branch,
  call,
  collapsed,
  customEvent,
  event,
  functionEntry,
  get,
  pure,
  set,
  switchHasAuthority,
  VECTOR,
} from "./writer/graph.ts";
import type { Engine } from "./writer/package.ts";

/** A Blueprint with one of each thing that the reader knows. */
export function sampleAsset(engine: Engine): Buffer {
  const open = customEvent("Server Öffnen 문", "reliable server", { Angle: "real", From: VECTOR });
  const swing = functionEntry("Swing_2", { To: "real" });
  return writeBlueprint(
    "BP_Gate",
    {
      parent: "/Game/Doors/BP_Door.BP_Door_C",
      defaults: { bReplicates: true, bAlwaysRelevant: false, NetUpdateFrequency: 0.1, NetDormancy: "DORM_Initial" },
      components: { Lock: { type: "/Script/Keep.LockComponent", replicates: true } },
      variables: {
        Angle: { notify: "OnRep_Angle", condition: "COND_SkipOwner" },
        Keys: { type: "object:/Script/Engine.Actor[]", isReplicated: true },
        Creaks: { type: "bool" },
      },
      graph: [
        open.runs(
          branch(pure("Less_DoubleDouble", { A: open.field("From", "Z"), B: "90" })),
          call("Swing_2", { To: open.out("Angle") }),
        ),
        swing.runs(set("Angle", swing.out("To")), set("Last", get("Angle"), { isLocal: true }).disabled()),
        event("ReceiveTick").runs(
          switchHasAuthority(),
          collapsed("Noise", {}, (start, end) => start.runs(call("Creak"), end)),
        ),
        customEvent("Creak", "multicast"),
        customEvent("Rest"),
      ],
    },
    engine,
  );
}
