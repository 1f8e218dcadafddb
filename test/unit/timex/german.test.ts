import { describe } from "vitest";
import { reads } from "./support.js";

// A Thursday.
const PUBLISHED = "2024-03-07T10:00:00+01:00";

describe("dates", () =>
  reads(
    `
    am [Montag] => 2024-03-04
    am {Montag} => 2024-03-11
    [vergangenen Donnerstag] => 2024-02-29
    [Montag vergangener Woche] => 2024-02-26
    [am heutigen Donnerstag] => 2024-03-07
    [vorgestern] und {übermorgen} => 2024-03-05, 2024-03-09
    {Morgen} beginnt es => 2024-03-08
    [3. März 2021] => 2021-03-03
    [Freitag, den 1. März] => 2024-03-01
    [dritten Jänner] => 2024-01-03
    [3.4.2023] => 2023-04-03
    am [15.11.] => 2023-11-15
    [Juni vergangenen Jahres] => 2023-06
    [im letzten Jahr] => 2023
    {nächste Woche} => 2024-W11
    am [Wochenende] => 2024-W09-WE
    [Ende 2019] => 2019 END
    {Jahresende} => 2024 END
    [Mitte Januar] => 2024-01 MID
    [Spätsommer 2021] => 2021-SU END
    [dritten Quartal 2023] => 2023-Q3
    [ersten Halbjahr 2022] => 2022-H1
    [Vorjahr] => 2023
    [den 90er-Jahren] => 199
    [den Achtzigerjahren] => 198
    [19. Jahrhundert] => 18
    [44 v. Chr.] => BC0044
    [Heiligabend] => 2023-12-24
    {Christi Himmelfahrt} => 2024-05-09
    [derzeit], [kürzlich], {bald} => PRESENT_REF, PAST_REF, FUTURE_REF
    `,
    PUBLISHED,
    "de",
  ));

describe("times of day", () =>
  reads(
    `
    [Montagabend] => 2024-03-04TEV
    [heute Morgen] => 2024-03-07TMO
    {morgen früh} => 2024-03-08TMO
    [frühen Mittwochmorgen] => 2024-03-06TMO START
    [der Nacht zum Dienstag] => 2024-03-04TNI
    um @[9.30 Uhr] => 2024-03-07T09:30
    [Montag um 14 Uhr] => 2024-03-04T14:00
    [Montagabend gegen halb acht] => 2024-03-04T19:30
    @[Viertel vor neun] => 2024-03-07T08:45
    @[8 Uhr MEZ] => 2024-03-07T08:00
    zwischen @[7] und @[9 Uhr] => 2024-03-07T07:00, 2024-03-07T09:00
    `,
    PUBLISHED,
    "de",
  ));

describe("lengths, sets and distances", () =>
  reads(
    `
    ~[einundzwanzig Tage] => P21D
    ~[zweieinhalb Stunden] => PT2H30M
    ~[anderthalb Jahre] => P1Y6M
    ~[ein halbes Jahr] => P6M
    ~[eine Viertelstunde] => PT15M
    ~[dreitägigen] => P3D
    ~[14-tägige] => P14D
    ~[monatelang] => PXM
    ~[mehr als sechs Monate] => P6M MORE_THAN
    ~[den vergangenen fünf Jahren] => P5Y
    [montags] => XXXX-WXX-1
    [alle zwei Jahre] => P2Y
    [zweimal im Jahr] => P1Y
    [täglich] => P1D
    [vor zwei Jahren] => 2022
    [vor wenigen Tagen] => PAST_REF
    in {drei Wochen} => 2024-W13
    [1. Mai 2020] und [zwei Tage später] => 2020-05-01, 2020-05-03
    [1. Mai 2020] und am [Morgen danach] => 2020-05-01, 2020-05-02TMO
    `,
    PUBLISHED,
    "de",
  ));

describe("spans", () =>
  reads(
    `
    vor ~[zwei Jahren] => 2022
    vor [dem Wochenende] => 2024-W09-WE
    am [Morgen] => 2024-03-07TMO
    [vom 3. bis 7. Juni 2021] => 2021-06-03, 2021-06-07
    vom [3]. bis zum [7. Juni 2021] => 2021-06-03, 2021-06-07
    sagte er der Bild am [Sonntag] =>
    in diesem [Fall] =>
    bis zum [Morgen] => 2024-03-07TMO
    [1. Mai 2020] und am [nächsten Tag] => 2020-05-01, 2020-05-02
    [Freitag zwischen 5.30] und @[6 Uhr] => 2024-03-01T05:30, 2024-03-01T06:00
    [mittwochabends] => XXXX-WXX-3TEV
    Ende [vergangener Woche nach] => 2024-W09 END
    [Heute vor] ~[30 Jahren] => 1994-03-07
    [2015] und im [Jahr] darauf => 2015, 2016
    am [Wahlabend] => XXXX-XX-XX
    `,
    PUBLISHED,
    "de",
  ));
