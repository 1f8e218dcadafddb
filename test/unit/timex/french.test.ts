import { describe } from "vitest";
import { reads } from "./support.js";

// A Thursday.
const PUBLISHED = "2024-03-07T10:00:00+01:00";

describe("dates", () =>
  reads(
    `
    [lundi] => 2024-03-04
    {lundi} => 2024-03-11
    [jeudi dernier] => 2024-02-29
    {jeudi prochain} => 2024-03-14
    [aujourd’hui] => 2024-03-07
    [avant-hier] et {après-demain} => 2024-03-05, 2024-03-09
    [le 1er mars 2021] => 2021-03-01
    [le 3 sept. 2020] => 2020-09-03
    {le samedi 16 mars} => 2024-03-16
    [le 20 décembre dernier] => 2023-12-20
    [le dernier dimanche de janvier] => 2024-01-28
    [03/04/2023] => 2023-04-03
    [octobre 98] => 1998-10
    [la semaine dernière] => 2024-W09
    [le mois dernier] => 2024-02
    {l'an prochain} => 2025
    [le week-end dernier] => 2024-W09-WE
    [fin 2019] => 2019 END
    [la mi-janvier] => 2024-01 MID
    [l'été dernier] => 2023-SU
    [le troisième trimestre 2023] => 2023-Q3
    [le second semestre 2022] => 2022-H2
    [les années quatre-vingt-dix] => 199
    [le XIXe siècle] => 18
    [52 av. J.-C.] => BC0052
    [la Toussaint] => 2023-11-01
    {le lundi de Pentecôte} => 2024-05-20
    [actuellement], [récemment], {bientôt} => PRESENT_REF, PAST_REF, FUTURE_REF
    `,
    PUBLISHED,
    "fr",
  ));

describe("times of day", () =>
  reads(
    `
    [hier soir] => 2024-03-06TEV
    [cette nuit] => 2024-03-06TNI
    [mardi après-midi] => 2024-03-05TAF
    [hier en début d'après-midi] => 2024-03-06TAF START
    [la nuit de lundi à mardi] => 2024-03-04TNI
    à @[9h30] => 2024-03-07T09:30
    [lundi à 14 h 30] => 2024-03-04T14:30
    [mardi vers 18 heures] => 2024-03-05T18:00
    à @[trois heures du matin] => 2024-03-07T03:00
    à @[huit heures moins le quart] => 2024-03-07T07:45
    @[7h00 GMT] => 2024-03-07T07:00Z
    la séance de @[9h] est levée => 2024-03-07T09:00
    entre @[7] et @[9 heures] => 2024-03-07T07:00, 2024-03-07T09:00
    `,
    PUBLISHED,
    "fr",
  ));

describe("lengths, sets and distances", () =>
  reads(
    `
    pendant ~[14 heures] => PT14H
    ~[deux heures et demie] => PT2H30M
    ~[soixante et onze jours] => P71D
    ~[une demi-heure] => PT30M
    ~[un mois] => P1M
    ~[six mois] => P6M
    ~[une dizaine de jours] => P10D APPROX
    ~[plus de deux heures] => PT2H MORE_THAN
    ~[ces derniers mois] => PXM
    ~[des mois] => PXM
    ~[1 500 ans] => P1500Y
    [tous les jeudis] => XXXX-WXX-4
    [tous les deux ans] => P2Y
    [un jour sur deux] => P2D
    [deux fois par an] => P1Y
    [il y a sept ans] => 2017
    {dans trois semaines} => 2024-W13
    [le 1er mai 2020], puis [deux jours plus tard] => 2020-05-01, 2020-05-03
    [le 1er mai 2020] et [la veille] => 2020-05-01, 2020-04-30
    [le 1er mai 2020] et [ce jour-là] => 2020-05-01, 2020-05-01
    `,
    PUBLISHED,
    "fr",
  ));

describe("spans", () =>
  reads(
    `
    il y a ~[deux ans] => 2022
    [jeudi] dernier => 2024-02-29
    [depuis lundi] => 2024-03-04
    [du 3 au 7 juin 2021] => 2021-06-03, 2021-06-07
    il a [été] élu =>
    [mon] pays =>
    [la nuit de mardi] à [mercredi, vers] @[3 h 30] => 2024-03-06T03:30
    ~[deux heures] et demie => PT2H30M
    {samedi 9 mars de 14h} à {17h} => 2024-03-09T14:00, 2024-03-09T17:00
    depuis {le 1er octobre} => 2023-10-01
    [le soir du réveillon] => XXXX-XX-XX
    `,
    PUBLISHED,
    "fr",
  ));
