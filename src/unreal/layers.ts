/** A number that a player earns, and expects to keep when the pawn dies. */
export const PROGRESSION_NAME =
  /^(?:Current|Total|Player|Character|Num)?(?:Score|Points|Kills?|Deaths?|Assists?|Defeats|Wins|XP|Xp|EXP|Exp|Experience|Level|Rank|Gold|Coins?|Money|Cash|Credits|Currency|Skill(?=Points))(?:Count|Points|Amount)?$/;
/** A pawn that no player drives: its level or gold is its own. */
export const AI_PAWN_NAME = /Enemy|Monster|NPC|Npc|AI(?![a-z])|Bot(?![a-z])|Boss|Minion|Creep|Zombie|Mob(?![a-z])/;

/** A fact that other players must not learn. */
export const PRIVATE_NAME =
  /Secret|Private(?!Match|Lobby|Session|Game|Room)|Password|Passcode|(?:Auth|Session|Access|Login)(?:Token|Key|Ticket)|Hidden(?:Role|Card)|HandCards|CardsInHand|HoleCards|Impost[eo]r|Traitor/;
/** A class that says so of all that it holds. */
export const PRIVATE_CLASS = /\bclass\s+(?:\w+_API\s+)?(A\w*Private[A-Z]\w*|A\w*Secrets?(?:Info|State|Data))\b/g;

/** Conditions under which no other player receives a property, or under which the code chooses who does. */
export const RESTRICTED_CONDITION =
  /^COND_(?:OwnerOnly|AutonomousOnly|ReplayOrOwner|ReplayOnly|Never|NetGroup|Custom|Dynamic)$/;
