import { join } from "node:path";
import type { AnnotatedDocument } from "./annotated.js";
import { readJsonLines } from "./json-lines.js";
import { type Coverage, type EventSentence, eventDocument, type TokenEvent } from "./token-events.js";
import { type TypeMap, typesOtherThan } from "./type-labels.js";
import { placeEvents } from "./wikievents-train.js";

interface TrainArticle {
  readonly docid: string;
  readonly tokens: string[];
  readonly event_mentions: {
    event_type: string;
    trigger: { text: string };
    arguments: { role: string; text: string }[];
  }[];
}

interface HeldOutArticle {
  readonly doc_id: string;
  readonly sentences: [[string, number, number][], string][];
  readonly entity_mentions: { id: string; start: number; end: number }[];
  readonly event_mentions: {
    event_type: string;
    trigger: { start: number };
    arguments: { role: string; entity_id: string }[];
  }[];
}

const TYPES: TypeMap = {
  "ArtifactExistence.DamageDestroyDisableDismantle": "Artifact.Damage",
  "ArtifactExistence.ManufactureAssemble": "Artifact.Build",
  "Cognitive.Inspection": ["Justice.Investigate", "none"],
  "Cognitive.Research": ["Justice.Investigate", "none"],
  "Conflict.Attack": "Conflict.Attack",
  "Conflict.Defeat": ["Conflict.Attack", "none"],
  "Conflict.Demonstrate": "Conflict.Demonstrate",
  "Contact.Contact": ["Contact.Meet", "Contact.Phone-Write", "none"],
  "Contact.RequestCommand": ["Contact.Phone-Write", "Policy.Restrict", "none"],
  "Contact.ThreatenCoerce": ["Contact.Phone-Write", "none"],
  "Control.ImpedeInterfereWith": ["Policy.Restrict", "Service.Halt", "none"],
  "Disaster.Crash": "Accident.Crash",
  "Disaster.DiseaseOutbreak": "Health.Outbreak",
  "Disaster.FireExplosion": ["Disaster.Fire", "Accident.Explosion"],
  "GenericCrime.GenericCrime": ["Crime.Other", "Crime.Kidnap", "Conflict.Attack", "Life.Die"],
  "Justice.Acquit": "Justice.Acquit",
  "Justice.ArrestJailDetain": "Justice.Arrest-Jail",
  "Justice.ChargeIndict": "Justice.Charge-Indict",
  "Justice.Convict": "Justice.Convict",
  "Justice.InvestigateCrime": "Justice.Investigate",
  "Justice.ReleaseParole": "Justice.Release-Parole",
  "Justice.Sentence": "Justice.Sentence",
  "Justice.TrialHearing": "Justice.Trial-Hearing",
  "Life.Die": "Life.Die",
  "Life.Infect": ["Health.Outbreak", "Life.Injure"],
  "Life.Injure": "Life.Injure",
  "Medical.Intervention": "Health.Treat",
  "Movement.Transportation": ["Movement.Transport", "Service.Halt", "Policy.Restrict"],
  "Personnel.EndPosition": "Personnel.End-Position",
  "Personnel.StartPosition": "Personnel.Start-Position",
  "Transaction.Donation": ["Transaction.Transfer-Money", "Transaction.Transfer-Ownership"],
  "Transaction.ExchangeBuySell": ["Transaction.Transfer-Ownership", "Transaction.Transfer-Money"],
};

const COVERAGE: Coverage = {
  labelsTriggers: true,
  listsAllArguments: true,
  otherTypes: typesOtherThan([
    "Conflict.Attack",
    "Conflict.Demonstrate",
    "Life.Die",
    "Life.Injure",
    "Justice.Acquit",
    "Justice.Arrest-Jail",
    "Justice.Charge-Indict",
    "Justice.Convict",
    "Justice.Release-Parole",
    "Justice.Sentence",
    "Justice.Trial-Hearing",
  ]),
};

const KEEP_ONE_EMPTY_SENTENCE_IN = 4;

function typeOf(name: string): TokenEvent["type"] {
  return TYPES[name.split(".").slice(0, 2).join(".")] ?? "none";
}

/** Gives each sentence its events, whose positions count through the whole article. */
function bySentence(sentences: readonly string[][], events: readonly TokenEvent[]): EventSentence[] {
  let next = 0;
  return sentences.map((tokens) => {
    const offset = next;
    next += tokens.length;
    const own = events.filter(({ trigger }) => trigger >= offset && trigger < next);
    return {
      tokens,
      events: own.map((event) => ({
        trigger: event.trigger - offset,
        type: event.type,
        arguments: (event.arguments ?? []).map(({ start, end, role }) => ({
          start: start - offset,
          end: end - offset,
          role,
        })),
      })),
    };
  });
}

function trainDocument({ docid, tokens, event_mentions }: TrainArticle): AnnotatedDocument {
  const events = event_mentions.map((event) => ({
    trigger: event.trigger.text,
    type: typeOf(event.event_type),
    arguments: event.arguments,
  }));
  const sentences = placeEvents(tokens, events).filter(
    (sentence, index) => sentence.events.length > 0 || index % KEEP_ONE_EMPTY_SENTENCE_IN === 0,
  );
  return eventDocument(docid, "train", sentences, COVERAGE);
}

function heldOutDocument(split: "dev" | "test", article: HeldOutArticle): AnnotatedDocument {
  const events = article.event_mentions.map((event) => ({
    trigger: event.trigger.start,
    type: typeOf(event.event_type),
    arguments: event.arguments.flatMap(({ entity_id, role }) =>
      article.entity_mentions.filter(({ id }) => id === entity_id).map(({ start, end }) => ({ start, end, role })),
    ),
  }));
  const sentences = article.sentences.map(([tokens]) => tokens.map(([token]) => token));
  return eventDocument(article.doc_id, split, bySentence(sentences, events), COVERAGE);
}

export function readWikievents(corpora: string): AnnotatedDocument[] {
  const folder = join(corpora, "wikievents");
  return [
    ...readJsonLines<TrainArticle>(join(folder, "wiki-train-human.jsonl")).map(trainDocument),
    ...(["dev", "test"] as const).flatMap((split) =>
      readJsonLines<HeldOutArticle>(join(folder, `${split}.jsonl`)).map((article) => heldOutDocument(split, article)),
    ),
  ];
}
