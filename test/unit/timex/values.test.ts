import { describe, expect, it } from "vitest";
import { reads, resolveMarked, values } from "./support.js";

// A Thursday.
const PUBLISHED = "2024-03-07T10:00:00-05:00";

describe("dates", () =>
  reads(
    `
    [last Thursday] => 2024-02-29
    {next Thursday} => 2024-03-14
    last [Thursday] => 2024-02-29
    {Monday of next week} => 2024-03-11
    [Tuesday last week] => 2024-02-27
    [yesterday (Wednesday)] => 2024-03-06
    [the day before yesterday] => 2024-03-05
    [Friday, March 8] => 2024-03-08
    [the twenty-first of May, 2020] => 2020-05-21
    [the Fourth of July] => 2023-07-04
    [Feb. 29] => 2024-02-29
    [February 30] => XXXX-02-XX
    [February 29, 2023] => XXXX-02-29
    [March last year] => 2023-03
    [last March] => 2023-03
    {March} => 2024-03
    [October of 2019] => 2019-10
    [mid-January] => 2024-01 MID
    {the end of the month} => 2024-03 END
    {year-end} => 2024 END
    [earlier this week] => 2024-W10
    [late last year] => 2023 END
    {the week after next} => 2024-W12
    {this weekend} => 2024-W10-WE
    [last weekend] => 2024-W09-WE
    {Easter weekend} => 2024-W13-WE
    [the first week of October] => 2023-W40
    {the last Sunday in March} => 2024-03-31
    [the final day of 2020] => 2020-12-31
    [the fifth Monday of February] => XXXX-XX-XX
    [Friday the 1st] => 2024-03-01
    He came last. [Thursday] was worse => 2024-03-07
    It took [three days]. Later it fell => P3D
    [Easter 2019] => 2019-04-21
    [Good Friday] => 2023-04-07
    [New Year's Eve] => 2023-12-31
    [two days before Christmas] => 2023-12-23
    {a week from Friday} => 2024-03-15
    [a year ago today] => 2023-03-07
    [the week of Feb. 12] => 2024-W07
    [the early 1990s] => 199 START
    [the '80s] => 198
    [the nineties] => 199
    [the 1800s] => 18
    [the twenty-first century] => 20
    [nineteen ninety-six] => 1996
    [the year of 1998] => 1998
    [AD 79] => 0079
    [44 BC] => BC0044
    {fiscal 2025} => 2025
    [this winter] => 2023-WI
    {this summer} => 2024-SU
    [last year's third quarter] => 2023-Q3
    [the last quarter of 2022] => 2022-Q4
    [last quarter] => 2023-Q4
    [the first half of the year] => 2024-H1
    [3/4/23] => 2023-03-04
    [2023-07-25] => 2023-07-25
    [three years ago] => 2021
    [a fortnight ago] => 2024-W08
    [a decade ago] => 2014 APPROX
    [more than two years ago] => 2022 BEFORE
    [12 hours ago] => 2024-03-06
    [several years ago] => PAST_REF
    [65 million years ago] => PAST_REF
    due in {two weeks}. => 2024-W12
    done in [two weeks]. => P2W
    [now] and {soon} and [recently] => PRESENT_REF, FUTURE_REF, PAST_REF
    [a flat second quarter] => 2023-Q2
    [last season] => XXXX-XX-XX
    [the day after the vote] => XXXX-XX-XX`,
    PUBLISHED,
  ));

describe("times of day", () =>
  reads(
    `
    {tonight} => 2024-03-07TNI
    [overnight] => 2024-03-06TNI
    [late Tuesday night] => 2024-03-05TNI END
    [the early hours of Sunday] => 2024-03-03TMO
    [the night of 3 February] => 2024-02-03TNI
    [midnight Tuesday] => 2024-03-05T24:00
    [midnight] => 2024-03-06T24:00
    [midday] => 2024-03-07T12:00
    [Tuesday at 9.30am] => 2024-03-05T09:30
    [nine o'clock last night] => 2024-03-06T21:00
    [2 a.m. Saturday night] => 2024-03-03T02:00
    [half past six in the evening] => 2024-03-07T18:30
    [about 5 p.m. local time Monday] => 2024-03-04T17:00 APPROX
    [9 a.m. EST Tuesday] => 2024-03-05T09:00
    [9 a.m. Pacific time] => 2024-03-07T09:00-08:00
    [1400 GMT] => 2024-03-07T14:00Z
    [14:00 UTC+2 on Monday] => 2024-03-04T14:00+02:00
    [3 p.m. (2000 GMT) on Monday] => 2024-03-04T15:00
    [3 p.m.] ([2000 GMT]) on [Monday] => 2024-03-04T15:00, 2024-03-04T20:00Z, 2024-03-04
    On [Monday] at [6 a.m.] ([2100 GMT]) => 2024-03-04, 2024-03-04T06:00, 2024-03-03T21:00Z
    [2023-07-25T10:00:30+02:00] => 2023-07-25T10:00:30+02:00
    On [Monday] it began at [11 pm] and ended at [2 am] => 2024-03-04, 2024-03-04T23:00, 2024-03-05T02:00
    [2023-07-25T10:00Z] => 2023-07-25T10:00Z
    At [6 a.m.] the ship left, on [Monday] => 2024-03-04T06:00, 2024-03-04
    It sank on [Monday]. [The next morning] it was found => 2024-03-04, 2024-03-05TMO`,
    PUBLISHED,
  ));

describe("durations and sets", () =>
  reads(
    `
    [the past two years] => P2Y
    over [the last year] => P1Y
    [the past decade] => P10Y
    [recent weeks] => PXW
    [a few minutes] => PTXM
    [half an hour] => PT30M
    [an hour and a half] => PT1H30M
    [2 1/2 years] => P2Y6M
    [two hours and 15 minutes] => PT2H15M
    [a hundred and twenty days] => P120D
    [a couple of days] => P2D APPROX
    [more than six months] => P6M MORE_THAN
    [up to 10 years] => P10Y EQUAL_OR_LESS
    [week-long] => P1W
    [a three-year period] => P3Y
    [a third straight day] => P3D
    [two to three weeks] => PXW
    [the first six months of 2020] => P6M
    [a while] => PXX
    [the last Sunday of every month] => P1M
    [daily] => P1D
    [twice a year] => P1Y
    [every other week] => P2W
    [every night] => XXXX-XX-XXTNI
    [Sunday nights] => XXXX-WXX-7TNI
    [every 4 July] => XXXX-07-04
    [each summer] => XXXX-SU`,
    PUBLISHED,
  ));

describe("ranges and references to other dates", () =>
  reads(
    `
    [1994-2008] => 1994, 2008
    [2019–20] => 2019, 2020
    [June 3-7] => 2023-06-03, 2023-06-07
    [3-7 June 2021] => 2021-06-03, 2021-06-07
    [June 3-7, 2021] => 2021-06-03, 2021-06-07
    from [28] to [3 February] => 2024-01-28, 2024-02-03
    from [November] to [February 2021] => 2020-11, 2021-02
    from [Monday] to [Friday] => 2024-03-04, 2024-03-08
    [Monday and Tuesday] => 2024-03-04, 2024-03-05
    {9 to 11 p.m.} => 2024-03-07T21:00, 2024-03-07T23:00
    It sailed on [27 February 2020]. On [3 March] it sank => 2020-02-27, 2020-03-03
    It fell in [2009], he said [Tuesday]. [That year] was hard => 2009, 2024-03-05, 2009
    It fell in [2009]. [Two days later] he fled => 2009, XXXX-XX-XX
    It fell in [June 2009]. [The following March] he fled => 2009-06, 2010-03
    Sales in [the fourth quarter] beat [a year earlier] => 2023-Q4, 2022-Q4
    Sales beat [a year earlier] => 2023`,
    PUBLISHED,
  ));

describe("with no publication date", () =>
  reads(`
    [yesterday] => XXXX-XX-XX
    [last week] => XXXX-WXX
    [Monday] => XXXX-WXX-1
    [March 5] => XXXX-03-05
    [last summer] => XXXX-SU
    [three years ago] => XXXX
    [4 pm] => XXXX-XX-XXT16:00
    [5 May 2020], and [a day later] => 2020-05-05, 2020-05-06`));

describe("the publisher's place", () => {
  it("decides the order of day and month, and UTC leaves it open", () => {
    expect(values("[3/4/2023]", "2024-03-07T10:00:00+01:00")).toBe("2023-04-03");
    expect(values("[3/4/2023]", "2024-03-07")).toBe("2023-XX-XX");
  });

  it("turns the seasons round in Australia", () => {
    expect(values("[last winter]", "2024-10-07T10:00:00+11:00")).toBe("2024-WI");
  });

  it("settles an abbreviation that several zones share", () => {
    expect(values("[3 pm CST]", "2024-03-07T18:00:00+08:00")).toBe("2024-03-07T15:00");
  });
});

describe("spans", () => {
  it.each([
    ["at [4:35 p.m.] on [Sunday].", ["4:35 p.m. on Sunday"]],
    ["[on Monday,] and [since last year's]", ["Monday", "last year"]],
    ["[March 5], [2020]", ["March 5, 2020"]],
    ["It was [Monday]. [Night] fell.", ["Monday", "Night"]],
    ["[from 3 to 7 June]", ["3", "7 June"]],
    ["[over a week]", ["over a week"]],
  ])("repairs %s", (marked, texts) => {
    expect(resolveMarked(marked, PUBLISHED).map(({ text }) => text)).toEqual(texts);
  });

  it.each([
    "Thousands joined the [march], and organisers [may] call another.",
    "The [Sun] reported that the defendant [sat] in silence.",
    "A [second] explosion hit the [second] floor.",
    "Flight [1987], a Boeing [737-800], was diverted to gate [12].",
    "The firm sold [2024] units of its X-[2000] pump at $[1999] apiece.",
    "Mrs. [May] told USA [Today] that [a quarter] of the staff had quit.",
    "The bill passed [12-10], and shares of [Marchfield] rose [3.15] points.",
    "[The fall] in output followed [minute] changes to a steel [spring].",
    "The [constructor] left.",
  ])("drops what is no time in: %s", (marked) => {
    expect(resolveMarked(marked, PUBLISHED)).toEqual([]);
  });
});

describe("words that lean on their surroundings", () =>
  reads(
    `
    [this summer] => 2024-SU
    [last February] => 2023-02
    [last January] => 2024-01
    it will {one day} end => FUTURE_REF
    [the day] after the vote => XXXX-XX-XX
    a [week] after the vote => P1W
    in the [past] [four years] => P4Y
    [1 hour] [59 minutes] => PT1H59M
    [8 days after birth] => P8D
    [postoperative day 5] => P5D
    from time to [time] =>
    a record of [2:05:46] =>
    50 light [years] away =>
    [this past February] => 2024-02
    [Monday at 3 in the afternoon] => 2024-03-04T15:00
    [the night before Tuesday] => 2024-03-04TNI
    [the Friday before Christmas] => 2023-12-22
    [the first half of June] => 2023-06 START
    [a period of 90 days] => P90D
    {Friday} will show what he did at [9 a.m.] => 2024-03-08, 2024-03-07T09:00
    [the 14th] => 2024-02-14
    [the '20s] => 192
    [Orthodox Christmas] =>
    it rose in [October] to 1,500 units => 2023-10
    `,
    PUBLISHED,
  ));
