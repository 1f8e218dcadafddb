import { WORD_HEADS, type WordLabel } from "../../core/heads.js";
import type { OneOf } from "./annotated.js";

export type TypeLabel = WordLabel<"type">;
/** A corpus's event types in our taxonomy. One that is not listed is none of ours. */
export type TypeMap = Readonly<Record<string, OneOf<TypeLabel>>>;

/** Trigger words that settle which of several types a coarse label means. They never add a type that it rules out. */
const TELLING_WORDS: readonly (readonly [RegExp, TypeLabel])[] = [
  [/^(?:earthquake|quake|aftershock|tremor)/, "Disaster.Earthquake"],
  [/^(?:flood|tsunami|inundat)/, "Disaster.Flood"],
  [/^(?:hurricane|storms?$|cyclone|typhoon|tornado|blizzard|thunderstorm|rain|snow)/, "Disaster.Storm"],
  [/^(?:fires?$|wildfire|bushfire|blaze|inferno|conflagration)/, "Disaster.Fire"],
  [/^(?:drought|famine|landslide|mudslide|erupti|avalanche|catastroph)/, "Disaster.Other"],
  [/^(?:crash|collid|collision|derail|sank|sinking|capsiz)/, "Accident.Crash"],
  [/^(?:explo[ds]|blast)/, "Accident.Explosion"],
  [/^(?:outbreak|epidemic|pandemic|illness|sickness|infect)/, "Health.Outbreak"],
  [/^(?:kidnap|abduct)/, "Crime.Kidnap"],
  [/^(?:robb|theft|stole|steal|loot|smuggl|traffick|fraud|crimes?$)/, "Crime.Other"],
  [/^(?:murder|assassinat|massacre)/, "Life.Die"],
  [/^(?:injur|wound)/, "Life.Injure"],
  [/^(?:marri|marry|wedding)/, "Life.Marry"],
  [/^divorc/, "Life.Divorce"],
  [/^(?:arrest|detain|imprison|jailed)/, "Justice.Arrest-Jail"],
  [/^sentenc/, "Justice.Sentence"],
  [/^convict/, "Justice.Convict"],
  [/^acquit/, "Justice.Acquit"],
  [/^(?:ruled|ruling)/, "Justice.Rule"],
  [/^indict/, "Justice.Charge-Indict"],
  [/^(?:trials?|hearings?)$/, "Justice.Trial-Hearing"],
  [/^(?:investigat|inquir|inspect|probe)/, "Justice.Investigate"],
  [/^(?:sue[ds]?$|lawsuit)/, "Justice.Sue"],
  [/^extradit/, "Justice.Extradite"],
  [/^(?:re-?)?elect/, "Personnel.Elect"],
  [/^(?:hire|hiring|appoint)/, "Personnel.Start-Position"],
  [/^(?:resign|retire)/, "Personnel.End-Position"],
  [/^(?:met|meets?|meetings?|talks|summit|negotiations)$/, "Contact.Meet"],
  [/^(?:phone|telephone|e-?mail|letter|texted)/, "Contact.Phone-Write"],
  [/^(?:protests|riot|demonstrations)/, "Conflict.Demonstrate"],
  [/^(?:bombing|attack|invasion|invade|shooting)/, "Conflict.Attack"],
  [/^(?:evacuat|fled|flee|travel|arriv|deport|transport|shipment|retreat)/, "Movement.Transport"],
  [/^rescu/, "Emergency.Rescue"],
  [/^(?:cancel|postpon|delay|suspend|closed)/, "Service.Halt"],
  [/^reopen/, "Service.Open"],
  [/^(?:embargo|sanction|banned|outlaw|boycott)/, "Policy.Restrict"],
  [/^(?:treaty|agreement|cease-?fire)/, "Policy.Agree"],
  [/^(?:increas|rise|rose|rising)/, "Market.Rise"],
  [/^(?:decreas|reduc|declin|fell|dropp)/, "Market.Fall"],
  [/^(?:buil[dt]|rebuil[dt]|construct|manufactur)/, "Artifact.Build"],
  [/^(?:buy|bought|purchas|sold|sell)/, "Transaction.Transfer-Ownership"],
  [/^(?:paid|pay|donat|fund|loan)/, "Transaction.Transfer-Money"],
  [/^(?:treated|treatment|surgery|hospitali[sz])/, "Health.Treat"],
  [/^(?:said|says?|saying|told|reported|stated|announced)$/, "none"],
];

export function narrowType(label: OneOf<TypeLabel>, trigger: string): OneOf<TypeLabel> {
  if (typeof label === "string") return label;
  const word = trigger.toLowerCase();
  return TELLING_WORDS.find(([pattern, type]) => label.includes(type) && pattern.test(word))?.[1] ?? label;
}

/** What an unmarked word may be, in a corpus that marks every event of the given types. */
export function typesOtherThan(exhaustive: readonly TypeLabel[]): TypeLabel[] {
  return WORD_HEADS.type.filter((type) => !exhaustive.includes(type));
}
