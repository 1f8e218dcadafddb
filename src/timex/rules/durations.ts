import { type Reading, rule } from "../rule.js";
import { type Amount, amountOf, spellDuration } from "./amounts.js";
import { ORDINAL, ordinalNumber, UNIT, UNITS, unitOf } from "./lexicon.js";

function duration(...amounts: readonly (Amount | undefined)[]): Reading | undefined {
  if (!amounts.every((amount) => amount !== undefined)) return undefined;
  const mod = amounts.some((amount) => amount.approximate) ? "APPROX" : undefined;
  return { type: "DURATION", value: spellDuration(...amounts), mod };
}

const ANY_UNIT = `(?:${UNITS}|${UNIT})`;
const STRETCH =
  "(?:past|last|next|1th|final|latest|previous|prior|preceding|following|coming|upcoming|ensuing|intervening|recent|initial|opening|closing|remaining|early|later|earlier|these|those|same|another|additional|extra|further|full|entire|whole|all)";

/** "eleven days", "a 48-hour period", "two-year-old", "the past few weeks", "the weeks ahead" */
export const length = rule(
  `(?:an? (?=\\d|${STRETCH}))?(?:(?:a )?(?:period|span|course|space) of )?(?:${STRETCH} )*(.+?)(?: ?(?:long|old)| period| span| term| time| straight| running| in a row| ahead| to come| of age)?`,
  ([amount]) => duration(amountOf(amount)),
);

/** "two hours and 15 minutes" */
export const compoundLength = rule(
  `((?:\\d+|an?) ${ANY_UNIT}) (?:and )?(\\d+ ${ANY_UNIT})(?: (?:and )?(\\d+ ${ANY_UNIT}))?`,
  (parts) => duration(...parts.filter((part) => part !== undefined).map(amountOf)),
);

/** "the past year", "all day", "week-long", and "over the next month", which is not "next month" */
export const oneUnit = rule(
  `(?:an? )?(?:(${STRETCH}) )?(${UNIT})( ?long| old)?`,
  ([stretch, word, suffix], context) => {
    const rolling = context.definite && /\b(?:in|over|for|during|within|throughout)$/.test(context.before);
    const isLength =
      suffix !== undefined ||
      /^(?:past|all|whole|entire|another|additional|extra|further|1th|final)$/.test(stretch ?? "") ||
      (rolling && word !== "century" && /^(?:last|next|coming)$/.test(stretch ?? "")) ||
      (stretch === undefined && (/^(?:second|minute|hour)$/.test(word ?? "") || isBareLength(word, context.guess)));
    return isLength && !(stretch === "past" && word === "weekend") ? duration(amountOf(`1 ${word}`)) : undefined;
  },
);

function isBareLength(word: string | undefined, guess: Reading["type"]): boolean {
  return guess === "DURATION" && word !== "weekend" && word !== "night" && word !== "quarter";
}

/** "a third straight day", "its second week": the length so far, but no date that can be told */
export const ordinalLength = rule(
  `(?:an? )?(${ORDINAL}) (?:(?:straight|consecutive|successive|full|post ?operative|hospital) )?(minute|hour|day|night|week|month|year)(?: in a row| running)?`,
  ([ordinal, word]) => duration({ count: ordinalNumber(ordinal), unit: unitOf(word)[0] }),
);

/** "postoperative day 5", "day 3": a count from some event */
export const numberedDay = rule(
  "(?:(?:post ?op(?:erative)?|hospital) )?(day|week) (\\d+)|pod (\\d+)",
  ([word, count, days]) => duration({ count: Number(count ?? days), unit: unitOf(word ?? "day")[0] }),
);

export const indefiniteLength = rule(
  "(?:an? |some )?(?:(?:fairly|very|quite) )?(?:long|short|brief|lengthy|extended|little|indefinite) (?:time|while|period)(?: of time)?|a while|some time|a period(?: of time)?|ages|moments|a moment|long term|longtime",
  () => ({ type: "DURATION", value: "PXX" }),
);
