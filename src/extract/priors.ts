import type { EventType } from "../../schema/event-types.js";
import { DURATION_UNITS, type DurationUnit } from "../core/vocabulary.js";

// Common sense about kinds of event, written from general knowledge.

const HARM: readonly EventType[] = ["Life.Injure", "Life.Die", "Artifact.Damage", "Accident.Outage", "Service.Halt"];

/** Each is a usual course of events, stage by stage. */
const COURSES: readonly (readonly (readonly EventType[])[])[] = [
  [
    ["Crime.Other", "Crime.Kidnap", "Conflict.Attack", "Cyber.Attack"],
    ["Justice.Arrest-Jail", "Justice.Investigate", "Justice.Sue"],
    ["Justice.Charge-Indict"],
    ["Justice.Trial-Hearing"],
    ["Justice.Convict", "Justice.Acquit"],
    ["Justice.Sentence", "Justice.Fine"],
    ["Justice.Appeal"],
    ["Justice.Execute", "Justice.Pardon", "Justice.Release-Parole"],
  ],
  [
    ["Disaster.Earthquake", "Disaster.Storm"],
    ["Disaster.Flood", "Disaster.Other"],
    HARM,
    ["Emergency.Rescue"],
    ["Health.Treat"],
  ],
  [
    ["Accident.Crash", "Accident.Explosion", "Conflict.Attack"],
    ["Disaster.Fire", "Accident.Spill"],
    HARM,
    ["Emergency.Rescue", "Justice.Investigate", "Health.Treat"],
  ],
  [["Health.Outbreak"], ["Health.Treat", "Policy.Restrict", "Service.Halt", "Life.Die"]],
  [["Cyber.Attack"], ["Accident.Outage", "Service.Halt"], ["Service.Open"]],
  [["Personnel.Nominate"], ["Personnel.Elect"], ["Personnel.Start-Position"]],
  [["Life.Be-Born"], ["Life.Marry"], ["Life.Divorce"], ["Life.Die"]],
  [["Business.Start-Org"], ["Business.Merge-Org", "Business.Declare-Bankruptcy"], ["Business.End-Org"]],
  [["Justice.Sue"], ["Justice.Rule"]],
  [["Contact.Meet"], ["Policy.Agree"]],
];

const USUAL_ORDER = new Set(
  COURSES.flatMap((stages) =>
    stages.flatMap((stage, index) =>
      stage.flatMap((first) => stages.slice(index + 1).flatMap((later) => later.map((second) => `${first} ${second}`))),
    ),
  ),
);

export function usuallyStartsBefore(first: EventType | null, second: EventType | null): boolean {
  return first !== null && second !== null && USUAL_ORDER.has(`${first} ${second}`);
}

const LENGTHS: readonly (readonly [DurationUnit, DurationUnit, readonly EventType[]])[] = [
  ["instantaneous", "minutes", ["Life.Die", "Life.Injure", "Justice.Execute", "Disaster.Earthquake"]],
  ["instantaneous", "minutes", ["Accident.Crash", "Accident.Explosion", "Contact.Phone-Write"]],
  ["instantaneous", "hours", ["Life.Be-Born", "Justice.Charge-Indict", "Justice.Convict", "Justice.Acquit"]],
  ["instantaneous", "hours", ["Justice.Sentence", "Justice.Fine", "Justice.Pardon", "Justice.Rule"]],
  ["instantaneous", "days", ["Personnel.Nominate", "Personnel.Start-Position", "Personnel.End-Position"]],
  ["instantaneous", "days", ["Justice.Release-Parole", "Justice.Extradite", "Artifact.Damage", "Service.Open"]],
  ["minutes", "days", ["Contact.Meet", "Sport.Compete", "Emergency.Rescue", "Personnel.Elect"]],
  ["minutes", "weeks", ["Movement.Transport", "Accident.Outage", "Accident.Spill", "Service.Halt"]],
  ["hours", "days", ["Disaster.Storm", "Disaster.Fire"]],
  ["hours", "weeks", ["Disaster.Flood", "Conflict.Demonstrate", "Health.Treat", "Justice.Trial-Hearing"]],
  ["days", "years", ["Health.Outbreak", "Justice.Investigate", "Artifact.Build"]],
];
const USUAL_LENGTHS = new Map(
  LENGTHS.flatMap(([shortest, longest, types]) =>
    types.map((type) => [
      type,
      { shortest: DURATION_UNITS.indexOf(shortest), longest: DURATION_UNITS.indexOf(longest) },
    ]),
  ),
);
/** Each unit further from the usual ones is so much less likely. */
const UNUSUAL_LENGTH = 0.3;

/** From 0 to 1: how well the unit at an index of `DURATION_UNITS` suits a kind of event. */
export function suitsLength(type: EventType | null, unit: number): number {
  const usual = type && USUAL_LENGTHS.get(type);
  return usual ? UNUSUAL_LENGTH ** Math.max(0, usual.shortest - unit, unit - usual.longest) : 1;
}
