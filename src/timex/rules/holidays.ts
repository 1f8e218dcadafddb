import type { DateTime } from "luxon";
import { dateOf } from "../calendar.js";

type Holiday = (year: number) => DateTime | undefined;

const fixed =
  (month: number, day: number): Holiday =>
  (year) =>
    dateOf({ year, month, day });

/** The first such weekday on or after a date. */
const weekdayFrom =
  (weekday: number, month: number, day: number): Holiday =>
  (year) => {
    const first = dateOf({ year, month, day });
    return first?.plus({ days: (weekday - first.weekday + 7) % 7 });
  };

/** Western Easter is the Sunday after the paschal full moon, which the Gregorian epact gives. */
const fromEaster =
  (days: number): Holiday =>
  (year) => {
    const golden = year % 19;
    const century = Math.floor(year / 100);
    const age = (19 * golden + 15 + century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25)) % 30;
    const moon = dateOf({ year, month: 3, day: 21 })?.plus({
      days: age === 29 || (age === 28 && golden > 10) ? age - 1 : age,
    });
    return moon?.plus({ days: 7 - (moon.weekday % 7) + days });
  };

const thanksgiving = weekdayFrom(4, 11, 22);

/** Days whose name gives the date. Those that differ by country, such as Independence Day, stay unresolved. */
export const HOLIDAYS: Readonly<Record<string, Holiday>> = {
  "new year day": fixed(1, 1),
  "martin luther king day": weekdayFrom(1, 1, 15),
  "australia day": fixed(1, 26),
  "valentine day": fixed(2, 14),
  "international women day": fixed(3, 8),
  "st patrick day": fixed(3, 17),
  "shrove tuesday": fromEaster(-47),
  "ash wednesday": fromEaster(-46),
  "palm sunday": fromEaster(-7),
  "maundy thursday": fromEaster(-3),
  "good friday": fromEaster(-2),
  "holy saturday": fromEaster(-1),
  easter: fromEaster(0),
  "easter day": fromEaster(0),
  "easter sunday": fromEaster(0),
  "easter monday": fromEaster(1),
  "ascension day": fromEaster(39),
  pentecost: fromEaster(49),
  "whit monday": fromEaster(50),
  "corpus christi day": fromEaster(60),
  "anzac day": fixed(4, 25),
  "may day": fixed(5, 1),
  "memorial day": weekdayFrom(1, 5, 25),
  juneteenth: fixed(6, 19),
  "canada day": fixed(7, 1),
  "bastille day": fixed(7, 14),
  "labor day": weekdayFrom(1, 9, 1),
  halloween: fixed(10, 31),
  "armistice day": fixed(11, 11),
  "remembrance day": fixed(11, 11),
  "veterans day": fixed(11, 11),
  thanksgiving,
  "thanksgiving day": thanksgiving,
  "black friday": weekdayFrom(5, 11, 23),
  "christmas eve": fixed(12, 24),
  christmas: fixed(12, 25),
  "christmas day": fixed(12, 25),
  "boxing day": fixed(12, 26),
  "new year eve": fixed(12, 31),
};
