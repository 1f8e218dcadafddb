import { join } from "node:path";
import type { AnnotatedDocument, Split } from "./annotated.js";
import { readJsonLines } from "./json-lines.js";
import { eventDocument } from "./token-events.js";
import type { TypeMap } from "./type-labels.js";

/** The first and the last token, counted through the passage. */
type Range = [number, number];

interface RamsPassage {
  readonly doc_key: string;
  readonly sentences: string[][];
  readonly evt_triggers: [...Range, [string, number][]][];
  readonly gold_evt_links: [Range, Range, string][];
}

const MEETING = ["Contact.Meet", "Contact.Phone-Write", "none"] as const;
const TRANSFER = ["Transaction.Transfer-Ownership", "Transaction.Transfer-Money"] as const;
const STOPPING = ["Policy.Restrict", "Justice.Arrest-Jail", "Service.Halt", "none"] as const;
const SMUGGLING = ["Movement.Transport", "Crime.Other", "none"] as const;

/** By type and subtype, unless a third level is listed. */
const TYPES: TypeMap = {
  "artifactexistence.damagedestroy": "Artifact.Damage",
  "conflict.attack": "Conflict.Attack",
  "conflict.attack.stealrobhijack": ["Crime.Other", "Crime.Kidnap", "Conflict.Attack"],
  "conflict.attack.setfire": ["Conflict.Attack", "Disaster.Fire", "Crime.Other"],
  "conflict.demonstrate": "Conflict.Demonstrate",
  "conflict.yield": ["Movement.Transport", "none"],
  "contact.collaborate": MEETING,
  "contact.discussion": MEETING,
  "contact.negotiate": MEETING,
  "disaster.accidentcrash": "Accident.Crash",
  "disaster.fireexplosion": ["Disaster.Fire", "Accident.Explosion", "Conflict.Attack"],
  "government.agreements": ["Policy.Agree", "none"],
  "government.agreements.violateagreement": ["Crime.Other", "none"],
  "government.formation": ["Business.Start-Org", "Business.Merge-Org", "none"],
  "government.legislate": "Policy.Enact",
  "government.spy": ["Crime.Other", "Cyber.Attack", "none"],
  "government.vote": ["Personnel.Elect", "Policy.Enact", "none"],
  "inspection.sensoryobserve": ["Justice.Investigate", "Personnel.Elect", "none"],
  "justice.arrestjaildetain": "Justice.Arrest-Jail",
  "justice.initiatejudicialprocess": ["Justice.Charge-Indict", "Justice.Trial-Hearing", "Justice.Sue"],
  "justice.initiatejudicialprocess.chargeindict": "Justice.Charge-Indict",
  "justice.initiatejudicialprocess.trialhearing": "Justice.Trial-Hearing",
  "justice.investigate": "Justice.Investigate",
  "justice.judicialconsequences": ["Justice.Convict", "Justice.Sentence", "Justice.Execute", "Justice.Extradite"],
  "justice.judicialconsequences.convict": "Justice.Convict",
  "justice.judicialconsequences.execute": "Justice.Execute",
  "justice.judicialconsequences.extradite": "Justice.Extradite",
  "life.die": "Life.Die",
  "life.injure": ["Life.Injure", "Conflict.Attack", "Health.Outbreak"],
  "manufacture.artifact": ["Artifact.Build", "none"],
  "movement.transportartifact": "Movement.Transport",
  "movement.transportartifact.fall": ["Market.Fall", "Accident.Crash", "none"],
  "movement.transportartifact.hide": SMUGGLING,
  "movement.transportartifact.nonviolentthrowlaunch": ["Movement.Transport", "none"],
  "movement.transportartifact.prevententry": STOPPING,
  "movement.transportartifact.preventexit": STOPPING,
  "movement.transportartifact.smuggleextract": SMUGGLING,
  "movement.transportperson": ["Movement.Transport", "Justice.Arrest-Jail"],
  "movement.transportperson.evacuationrescue": ["Movement.Transport", "Emergency.Rescue"],
  "movement.transportperson.grantentryasylum": ["Movement.Transport", "none"],
  "movement.transportperson.hide": SMUGGLING,
  "movement.transportperson.prevententry": STOPPING,
  "movement.transportperson.preventexit": STOPPING,
  "movement.transportperson.selfmotion": "Movement.Transport",
  "movement.transportperson.smuggleextract": SMUGGLING,
  "personnel.elect": "Personnel.Elect",
  "personnel.endposition": "Personnel.End-Position",
  "personnel.startposition": "Personnel.Start-Position",
  "transaction.transaction": [...TRANSFER, "Policy.Restrict"],
  "transaction.transfermoney": [...TRANSFER, "Policy.Restrict"],
  "transaction.transfermoney.borrowlend": "Transaction.Transfer-Money",
  "transaction.transfermoney.giftgrantprovideaid": "Transaction.Transfer-Money",
  "transaction.transfermoney.payforservice": "Transaction.Transfer-Money",
  "transaction.transferownership": [...TRANSFER, "Policy.Restrict"],
  "transaction.transferownership.purchase": "Transaction.Transfer-Ownership",
};

function typeOf(name: string): TypeMap[string] {
  const [type, subtype, manner] = name.split(".");
  const isContact = type === "contact" && (manner === "meet" || manner === "correspondence");
  return TYPES[name] ?? TYPES[`${type}.${subtype}`] ?? (isContact ? MEETING : "none");
}

/** Only the trigger's sentence is kept, as roles are found within one sentence. */
function ramsDocument(split: Split, passage: RamsPassage): AnnotatedDocument[] {
  return passage.evt_triggers.flatMap(([trigger, , types]) => {
    let offset = 0;
    for (const tokens of passage.sentences) {
      if (trigger < offset + tokens.length) {
        const all = passage.gold_evt_links.map(([, [first, last], role]) => ({
          start: first - offset,
          end: last + 1 - offset,
          role: role.replace(/^evt\d+arg\d+/, ""),
        }));
        const events = types.map(([name]) => ({ trigger: trigger - offset, type: typeOf(name), arguments: all }));
        return [eventDocument(passage.doc_key, split, [{ tokens, events }], {})];
      }
      offset += tokens.length;
    }
    return [];
  });
}

/** RAMS marks one trigger in each passage. Its dev file is used for training. */
export function readRams(corpora: string): AnnotatedDocument[] {
  const read = (split: Split, file: string): AnnotatedDocument[] =>
    readJsonLines<RamsPassage>(join(corpora, "rams", file)).flatMap((passage) => ramsDocument(split, passage));
  const test = read("test", "test.jsonlines");
  const heldOut = new Set(test.map(({ text }) => text));
  return [...read("train", "dev.jsonlines").filter(({ text }) => !heldOut.has(text)), ...test];
}
