/** Roles that any event can have, typed or not. */
export const GENERAL_ROLES = [
  "agent",
  "patient",
  "recipient",
  "place",
  "origin",
  "destination",
  "instrument",
  "quantity",
] as const;
export type GeneralRole = (typeof GENERAL_ROLES)[number];

export interface EventTypeDefinition {
  readonly description: string;
  /** The type's own names for the general roles. */
  readonly roles: Readonly<Partial<Record<GeneralRole, string>>>;
}

function type(description: string, roles: EventTypeDefinition["roles"] = {}): EventTypeDefinition {
  return { description, roles };
}

const COURT = { agent: "adjudicator", patient: "defendant" } as const;

/** ACE 2005's 33 event types, under their ACE names. */
export const ACE_EVENT_TYPES = {
  "Life.Be-Born": type("A person is born.", { patient: "person" }),
  "Life.Marry": type("People marry.", { agent: "person", patient: "person" }),
  "Life.Divorce": type("People divorce.", { agent: "person", patient: "person" }),
  "Life.Injure": type("A person is physically harmed.", { patient: "victim" }),
  "Life.Die": type("A person dies or is killed.", { patient: "victim" }),
  "Movement.Transport": type("People or goods move, flee or are evacuated.", {
    patient: "artifact",
    instrument: "vehicle",
  }),
  "Transaction.Transfer-Ownership": type("Something is bought, sold or seized.", {
    patient: "artifact",
    quantity: "price",
  }),
  "Transaction.Transfer-Money": type("Money is paid, lent, invested or donated.", {
    agent: "giver",
    quantity: "money",
  }),
  "Business.Start-Org": type("An organisation is founded.", { patient: "org" }),
  "Business.Merge-Org": type("Organisations merge.", { agent: "org", patient: "org" }),
  "Business.Declare-Bankruptcy": type("An organisation goes bankrupt.", { agent: "org", patient: "org" }),
  "Business.End-Org": type("An organisation ceases to exist.", { patient: "org" }),
  "Conflict.Attack": type("A violent act, battle or war.", { agent: "attacker", patient: "target" }),
  "Conflict.Demonstrate": type("A protest, rally, riot or labour strike.", { agent: "entity" }),
  "Contact.Meet": type("People meet or hold talks.", { agent: "entity", patient: "entity" }),
  "Contact.Phone-Write": type("People call or write to each other.", { agent: "entity", recipient: "entity" }),
  "Personnel.Start-Position": type("A person takes up a post.", { patient: "person" }),
  "Personnel.End-Position": type("A person resigns, retires or is dismissed.", { patient: "person" }),
  "Personnel.Nominate": type("A person is proposed for a post.", { patient: "person" }),
  "Personnel.Elect": type("An election is held or won.", { patient: "person" }),
  "Justice.Arrest-Jail": type("A person is arrested or held.", { patient: "person" }),
  "Justice.Release-Parole": type("A person is freed from custody.", { patient: "person" }),
  "Justice.Trial-Hearing": type("A court hears a case.", COURT),
  "Justice.Charge-Indict": type("Someone is charged with a crime.", { agent: "prosecutor", patient: "defendant" }),
  "Justice.Sue": type("A lawsuit is brought.", { agent: "plaintiff", patient: "defendant" }),
  "Justice.Convict": type("Someone is found guilty.", COURT),
  "Justice.Sentence": type("A punishment is handed down.", COURT),
  "Justice.Fine": type("A fine is imposed.", { agent: "adjudicator", patient: "entity", quantity: "money" }),
  "Justice.Execute": type("A death sentence is carried out.", { patient: "person" }),
  "Justice.Extradite": type("A person is handed to another state.", { patient: "person" }),
  "Justice.Acquit": type("Someone is found not guilty.", COURT),
  "Justice.Appeal": type("A ruling is appealed.", { agent: "plaintiff" }),
  "Justice.Pardon": type("A sentence is lifted.", COURT),
} as const;

/** What general news needs beyond ACE. */
const NEWS_EVENT_TYPES = {
  "Disaster.Earthquake": type("An earthquake or aftershock."),
  "Disaster.Flood": type("A flood or tsunami.", { patient: "affected" }),
  "Disaster.Storm": type("A storm, heavy rain or snow.", { patient: "affected" }),
  "Disaster.Fire": type("A fire or wildfire.", { patient: "affected" }),
  "Disaster.Other": type("A drought, heatwave, landslide, eruption, famine or other catastrophe.", {
    patient: "affected",
  }),
  "Accident.Crash": type("A vehicle crashes, derails or sinks.", { agent: "vehicle" }),
  "Accident.Explosion": type("An explosion that is not an attack."),
  "Accident.Spill": type("A leak, spill or contamination.", { patient: "substance" }),
  "Accident.Outage": type("A service or machine fails.", { patient: "service" }),
  "Artifact.Damage": type("Something is damaged, destroyed or collapses.", { patient: "artifact" }),
  "Artifact.Build": type("Something is built, made or repaired.", { agent: "maker", patient: "artifact" }),
  "Service.Halt": type("A place, service or event is closed, suspended, delayed or cancelled.", { patient: "service" }),
  "Service.Open": type("A place, service or product opens, launches or resumes.", { patient: "service" }),
  "Health.Outbreak": type("A disease spreads, or someone falls ill."),
  "Health.Treat": type("Someone is treated, admitted to hospital or vaccinated."),
  "Emergency.Rescue": type("People are searched for, rescued or given aid.", { agent: "rescuer" }),
  "Market.Rise": type("A price, rate or amount goes up.", { patient: "measure", quantity: "amount" }),
  "Market.Fall": type("A price, rate or amount goes down.", { patient: "measure", quantity: "amount" }),
  "Policy.Enact": type("A law, budget or measure is voted on, approved or repealed.", {
    agent: "authority",
    patient: "measure",
  }),
  "Policy.Restrict": type("A ban, sanction, tariff or curfew is imposed.", { agent: "authority", patient: "target" }),
  "Policy.Agree": type("A deal, treaty or ceasefire is made.", { agent: "party" }),
  "Justice.Investigate": type("An inquiry, inspection or police search.", {
    agent: "investigator",
    patient: "subject",
  }),
  "Justice.Rule": type("A court gives any other decision.", { agent: "adjudicator" }),
  "Crime.Kidnap": type("A person is abducted.", { agent: "perpetrator", patient: "victim" }),
  "Crime.Other": type("Theft, fraud, smuggling or another crime.", { agent: "perpetrator" }),
  "Cyber.Attack": type("Hacking, ransomware, phishing or a data breach.", { agent: "attacker", patient: "target" }),
  "Sport.Compete": type("A contest is played, won or lost.", { agent: "competitor", patient: "opponent" }),
} as const;

export const EVENT_TYPES = { ...ACE_EVENT_TYPES, ...NEWS_EVENT_TYPES } as const;
export type EventType = keyof typeof EVENT_TYPES;
