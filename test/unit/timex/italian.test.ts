import { describe } from "vitest";
import { reads } from "./support.js";

// A Thursday.
const PUBLISHED = "2024-03-07T10:00:00+01:00";

describe("dates", () =>
  reads(
    `
    [lunedì] => 2024-03-04
    {lunedì} => 2024-03-11
    [giovedì scorso] => 2024-02-29
    [l'altro ieri] e {dopodomani} => 2024-03-05, 2024-03-09
    [il 3 marzo 2021] => 2021-03-03
    [l'8 luglio] => 2023-07-08
    [il 1° gennaio] => 2024-01-01
    {martedì dodici marzo} => 2024-03-12
    [lo scorso febbraio] => 2024-02
    [giugno dello scorso anno] => 2023-06
    [3/4/2023] => 2023-04-03
    nel [92] => 1992
    [la settimana scorsa] => 2024-W09
    {l'anno prossimo} => 2025
    [quest'anno] => 2024
    [lo scorso fine settimana] => 2024-W09-WE
    [fine 2019] => 2019 END
    [metà gennaio] => 2024-01 MID
    [i primi di luglio] => 2023-07 START
    [l'estate scorsa] => 2023-SU
    [terzo trimestre del 2023] => 2023-Q3
    [la prima metà del 2022] => 2022-H1
    [gli anni '80] => 198
    [anni Cinquanta dell'Ottocento] => 185
    [il XIX secolo] => 18
    [il Novecento] => 19
    [Ferragosto] => 2023-08-15
    {Pasquetta} => 2024-04-01
    [ora], [di recente], {presto} => PRESENT_REF, PAST_REF, FUTURE_REF
    `,
    PUBLISHED,
    "it",
  ));

describe("times of day", () =>
  reads(
    `
    [ieri sera] => 2024-03-06TEV
    [stamattina] => 2024-03-07TMO
    [stanotte] => 2024-03-06TNI
    [la tarda serata di ieri] => 2024-03-06TEV END
    [prime ore di domenica] => 2024-03-03TMO
    [notte tra lunedì e martedì] => 2024-03-04TNI
    alle @[9] => 2024-03-07T09:00
    @[le 9,30] => 2024-03-07T09:30
    [lunedì alle ore 14.30] => 2024-03-04T14:30
    [ieri alle tre del pomeriggio] => 2024-03-06T15:00
    @[le otto e un quarto] => 2024-03-07T08:15
    @[16 ora italiana di ieri] => 2024-03-06T16:00
    `,
    PUBLISHED,
    "it",
  ));

describe("lengths, sets and distances", () =>
  reads(
    `
    ~[ventitré giorni] => P23D
    ~[vent'anni] => P20Y
    ~[centottanta giorni] => P180D
    ~[un'ora e mezza] => PT1H30M
    ~[mezz'ora] => PT30M
    ~[un quarto d'ora] => PT15M
    ~[qualche giorno] => PXD
    ~[oltre sei mesi] => P6M MORE_THAN
    ~[ultimi tre mesi] => P3M
    ~[12mila anni] => P12000Y
    [ogni lunedì] => XXXX-WXX-1
    [tutti i giorni] => P1D
    [due volte all'anno] => P1Y
    [due anni fa] => 2022
    {tra tre settimane} => 2024-W13
    [il 1° maggio 2020] e [due giorni dopo] => 2020-05-01, 2020-05-03
    [il 1° maggio 2020] e [la mattina dopo] => 2020-05-01, 2020-05-02TMO
    `,
    PUBLISHED,
    "it",
  ));

describe("spans", () =>
  reads(
    `
    ~[due anni] fa => 2022
    [giovedì] scorso => 2024-02-29
    [dal 3 al 7 giugno 2021] => 2021-06-03, 2021-06-07
    [secondo] la polizia =>
    nella [notte] [tra il 2] e [il 3 febbraio] => 2024-02-02TNI
    dalle @[8 alle 9] => 2024-03-07T08:00, 2024-03-07T09:00
    il Corriere della [Sera] =>
    `,
    PUBLISHED,
    "it",
  ));
