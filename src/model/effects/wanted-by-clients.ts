import { unique } from "../../support/collections.ts";
import { DELEGATE_FIRING } from "../../unreal/callbacks.ts";
import { CHANGE_EVENT, COSMETIC_EVENT, INTERFACE_CLASS } from "../../unreal/conventions/presentation.ts";
import { lastingTopicOf, momentaryTopicOf, UI_CALL } from "../../unreal/effects.ts";
import { COSMETIC_TOPICS, LOCAL_PLAYER_MEMBERS, localTopicOf } from "../../unreal/presentation.ts";
import { callsNamed, isKind, type Site } from "../flow/sites.ts";
import { storageOf } from "../flow/storage.ts";
import { couldBlueprint } from "../reach/blueprint.ts";
import type { FunctionInfo } from "../symbols/function-info.ts";
import { replicatedNames } from "../symbols/network.ts";
import type { Project } from "../symbols/project.ts";
import { namesSpelled } from "../symbols/spelled.ts";
import { delegateFiredAt, interfaceListenerOf, isInterfaceCode } from "./listeners.ts";
import { isBlueprintEvent, ownEffectsOf } from "./own-effects.ts";
import { type Presentation, presentationsIn } from "./presentation.ts";
import { targetOf } from "./same-work.ts";

const CALLED_WORD =
  /\b((?:Set|Add|Play|Spawn|Start|Montage_|Post|Toggle|Hide|UnHide|Remove|Link|Clear|Disable)\w+)\s*[(<]/g;
/** A getter of an interface, and a member or local that is declared as one. */
const INTERFACE_GETTER = /\b(Get\w+)\(\)->/g;
const POINTER_DECLARATION = /\b[UA][A-Z]\w+ ?[*>] ?\w+/g;
const WIDGET_CLASS = /\b(U\w+)\s*:\s*public\s+U\w*Widget/g;
const FIRED_DELEGATE = /\b(\w+)\.(?:Broadcast|Execute(?:IfBound)?)\(/g;
const BLUEPRINT_EVENT = /BlueprintImplementableEvent[^;{}]*?\bvoid\s+(\w+)/g;

/** Each line of the project that presents something which remote players are to have as well. */
export function wantedByClientsIn(project: Project): Presentation[] {
  const calls = namesSpelled(project, CALLED_WORD).filter(
    (name) => lastingTopicOf(name) ?? momentaryTopicOf(name) ?? localTopicOf(name) ?? UI_CALL.test(name),
  );
  const widgetClasses = new Set(namesSpelled(project, WIDGET_CLASS));
  const interfaces = [...namesSpelled(project, INTERFACE_GETTER), ...namesSpelled(project, POINTER_DECLARATION)]
    .filter((text) => INTERFACE_CLASS.test(text) || widgetClasses.has(text.replace(/\W.*/, "")))
    .map((text) => text.replace(/.*\W/, ""));
  const events = namesSpelled(project, BLUEPRINT_EVENT).filter((name) => COSMETIC_EVENT.test(name));
  const delegates = namesSpelled(project, FIRED_DELEGATE).filter(
    (name) => CHANGE_EVENT.test(name) || project.functionsMentioning(name).some(isInterfaceCode),
  );
  return [
    ...gameCodeMentioning(project, [...calls, ...interfaces, ...LOCAL_PLAYER_MEMBERS.keys()])
      .flatMap(presentationsIn)
      .filter(isSeenOrHeard),
    ...gameCodeMentioning(project, events).flatMap(cosmeticEventsIn),
    ...gameCodeMentioning(project, delegates).flatMap(announcementsIn),
  ];
}

/** A widget's own code is left out: it counts where other code calls the widget. */
function gameCodeMentioning(project: Project, words: readonly string[]): FunctionInfo[] {
  return unique(unique(words).flatMap((word) => project.functionsMentioning(word))).filter(
    ({ isConstructor, ancestry }) => !isConstructor && !ancestry.includes("UWidget") && !ancestry.includes("AHUD"),
  );
}

/** Collision is often wanted on the server alone, and an actor's root is moved by replication. */
function isSeenOrHeard({ topic, effect: { site, name } }: Presentation): boolean {
  if (topic === "physics") return name !== "SetEnableGravity" && targetOf(site) === "GetMesh";
  if (topic === "placement") return isOnAttachedMesh(site);
  return topic === "montage" || COSMETIC_TOPICS.includes(topic);
}

/** A mesh that its actor's constructor puts below the root, as the leaf of a door is. */
function isOnAttachedMesh(site: Site): boolean {
  const receiver = isKind(site, "call") ? site.expression.receiver : undefined;
  const mesh = receiver && storageOf(site.fn, receiver)?.fields.at(-1)?.property;
  if (!mesh?.type.name.endsWith("MeshComponent")) return false;
  return mesh.owner.constructors
    .flatMap((fn) => callsNamed(fn, "SetupAttachment"))
    .some((call) => targetOf(call) === mesh.name);
}

/** The events that are left to Blueprint, and named for what they show or play. */
function cosmeticEventsIn(fn: FunctionInfo): Presentation[] {
  return ownEffectsOf(fn).flatMap((effect): Presentation[] =>
    isBlueprintEvent(effect) && COSMETIC_EVENT.test(effect.name)
      ? [{ effect, topic: "blueprint", audience: "world" }]
      : [],
  );
}

/** The broadcasts that an interface listens to, or that tell Blueprint of a change to replicated state. */
function announcementsIn(fn: FunctionInfo): Presentation[] {
  return (fn.mentionsAny(DELEGATE_FIRING) ? ownEffectsOf(fn) : []).flatMap((effect): Presentation[] => {
    const delegate = delegateFiredAt(effect.site);
    if (!delegate) return [];
    const tellsBlueprint =
      CHANGE_EVENT.test(delegate.name) &&
      couldBlueprint.listen(delegate) &&
      fn.mentionsAny(replicatedNames(fn.project));
    return tellsBlueprint || interfaceListenerOf(delegate) ? [{ effect, topic: "event", audience: "player" }] : [];
  });
}
