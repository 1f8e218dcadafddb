import type { Literal } from "n3";
import type { EventRecord } from "../read/records.js";
import { constant, type Properties, term, typed } from "../terms.js";

/** TIMEX3's units that `xsd:duration` lacks, each in a unit that it has. */
const LONGER_UNITS: Readonly<Record<string, readonly [count: number, unit: string]>> = {
  W: [7, "D"],
  Q: [3, "M"],
  DE: [10, "Y"],
  CE: [100, "Y"],
};
const XSD_DURATION = /^P(?=.)(?:\d+Y)?(?:\d+M)?(?:\d+D)?(?:T(?=.)(?:\d+H)?(?:\d+M)?(?:\d+(?:\.\d+)?S)?)?$/;
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** The periods of the sets that name a point in a cycle, such as `XXXX-WXX-1` for "every Monday". */
const CYCLES: readonly (readonly [RegExp, string])[] = [
  [/^XXXX-WXX-(?:\d|WE)/, "P7D"],
  [/^XXXX-XX-\d\d/, "P1M"],
  [/^XXXX-XX-XXT/, "P1D"],
  [/^XXXX-(?:\d\d|SP|SU|FA|WI)/, "P1Y"],
];

/** A TIMEX3 duration as `xsd:duration`, if that can say it: "for weeks" (`PXW`) has no length. */
export function xsdDuration(value: string | null): Literal | undefined {
  const spelt = value?.replace(/(\d+(?:\.\d+)?)(W(?!E)|Q|DE|CE)/g, (_, amount: string, name: string) => {
    const [count, unit] = LONGER_UNITS[name] as (typeof LONGER_UNITS)[string];
    return `${Number(amount) * count}${unit}`;
  });
  return spelt && XSD_DURATION.test(spelt) ? typed(spelt, "xsd:duration") : undefined;
}

export function durationProperties({
  durationStated,
  durationValue,
  durationUnit,
  durationLikely,
}: EventRecord): Properties {
  if (durationStated) return { "el:statedDuration": durationValue };
  const [shortest, longest] = durationLikely ?? [];
  return {
    "el:estimatedDuration": constant(durationUnit),
    "el:likelyShortest": shortest && constant(shortest),
    "el:likelyLongest": longest && constant(longest),
  };
}

export function recurrenceProperties({ recurrence }: Pick<EventRecord, "recurrence">): Properties {
  if (recurrence === null) return {};
  const weekday = WEEKDAYS[Number(/^XXXX-WXX-(\d)/.exec(recurrence)?.[1]) - 1];
  return {
    "el:recurrence": recurrence,
    "el:recursEvery": xsdDuration(CYCLES.find(([spelling]) => spelling.test(recurrence))?.[1] ?? recurrence),
    "el:recursOn": weekday && term(`time:${weekday}`),
  };
}
