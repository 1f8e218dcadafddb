import type { NamedNode } from "n3";
import { type Factuality, isActual } from "../../core/vocabulary.js";
import { eventId } from "../../graph/ids.js";
import type { Iris } from "../iris.js";
import type { EventRecord } from "../read/records.js";
import { camelCase, constant, decimal, type Name, type Properties, type Resource, term, worded } from "../terms.js";
import { durationProperties, recurrenceProperties } from "./durations.js";
import { redirectResource, semRoleOf } from "./entities.js";
import { isCausal, linkResource, plainTriples, relationName } from "./links.js";
import { timeResources } from "./time.js";

/** SEM and OWL-Time have no way to say that something did not happen, so only what really began is given to them. */
const CLASSES: Readonly<Record<Factuality, readonly Name[]>> = {
  happened: ["el:ActualEvent", "sem:Event"],
  ongoing: ["el:ActualEvent", "sem:Event"],
  planned: ["el:PlannedEvent"],
  possible: ["el:PossibleEvent"],
  negated: ["el:NegatedEvent"],
  generic: ["el:GenericEvent"],
};

/** The event, its time, the links that lead from it, and the other ids that stand for it. */
export function eventResources(event: EventRecord, iris: Iris): Resource[] {
  const actual = isActual(event.factuality);
  const time = timeResources(event, iris);
  const type = event.type && term(`type:${event.type}`);
  const recurring: Name[] = event.recurrence === null ? [] : ["el:RecurringEvent"];
  const own: Resource = {
    iri: iris.of("event", event.id),
    types: ["el:Event", ...CLASSES[event.factuality], ...recurring, "prov:Entity"],
    properties: {
      "rdfs:label": worded(event.label, event.language),
      "el:factuality": constant(event.factuality),
      "el:wasPlanned": event.wasPlanned || null,
      "el:eventType": type,
      "sem:eventType": actual ? type : null,
      "el:eventClass": constant(event.class),
      "el:instanceOf": event.concepts.map((id) => iris.of("concept", id)),
      ...roleProperties(event, iris),
      [actual ? "time:hasTime" : "el:supposedTime"]: time[0]?.iri,
      "el:timeText": event.timeText,
      "el:timeValue": event.timeValue,
      "el:datedBy": event.timeMention && iris.of("mention", event.timeMention),
      "el:timeDisputed": event.timeDisputed || null,
      ...durationProperties(event),
      ...recurrenceProperties(event),
      ...plainTriples(
        event.links,
        (link) => (isCausal(link) ? relationName(link) : link.relation === "part_of" ? "sem:subEventOf" : undefined),
        (id) => iris.of("event", id),
      ),
      "el:salience": decimal(event.salience),
      "el:confidence": decimal(event.confidence),
      "el:sources": event.sources,
      "el:firstReported": event.firstReported,
      "el:inStory": event.story && iris.of("story", event.story),
      "prov:wasDerivedFrom": event.mentions.map((id) => iris.of("mention", id)),
    },
  };
  // Each later mention would have named the event, had it come first: so these cover every merge, in any order of arrival.
  const aliases = event.mentions.map(eventId).filter((id) => id !== event.id);
  return [
    own,
    ...time,
    ...event.links.map((link) => linkResource(link, iris)),
    ...aliases.map((id) => redirectResource("event", id, event.id, iris)),
  ];
}

function roleProperties({ participants, factuality }: EventRecord, iris: Iris): Properties {
  const properties: Record<Name, NamedNode[]> = {};
  for (const { entity, role, typeRole } of participants) {
    const iri = iris.of("entity", entity);
    const names: (Name | undefined)[] = [
      `role:${role}`,
      typeRole ? `role:${camelCase(typeRole)}` : undefined,
      isActual(factuality) ? semRoleOf(role)?.predicate : undefined,
    ];
    for (const name of names.filter((each) => each !== undefined)) {
      const holders = properties[name] ?? [];
      if (!holders.some((holder) => holder.equals(iri))) properties[name] = [...holders, iri];
    }
  }
  return properties;
}
