import { describe } from "vitest";
import { reads } from "./support.js";

// A Thursday.
const PUBLISHED = "2024-03-07T10:00:00+01:00";

describe("dates", () =>
  reads(
    `
    [el lunes] => 2024-03-04
    {el lunes} => 2024-03-11
    [el jueves pasado] => 2024-02-29
    {el próximo jueves} => 2024-03-14
    [ayer, miércoles] => 2024-03-06
    [anteayer] y {pasado mañana} => 2024-03-05, 2024-03-09
    {mañana} => 2024-03-08
    [el 3 de marzo de 2021] => 2021-03-03
    [el veintiuno de mayo de dos mil diez] => 2010-05-21
    [el 1.º de enero] => 2024-01-01
    [el pasado mes de febrero] => 2024-02
    [junio del año pasado] => 2023-06
    [el pasado día 20] => 2024-02-20
    {el martes 12} => 2024-03-12
    {el viernes 24} => XXXX-XX-XX
    [3/4/2023] => 2023-04-03
    [31/02/2023] =>
    [marzo del 92] => 1992-03
    [la semana pasada] => 2024-W09
    {el año que viene} => 2025
    [el pasado fin de semana] => 2024-W09-WE
    [a finales de 2019] => 2019 END
    [mediados de enero] => 2024-01 MID
    [el verano pasado] => 2023-SU
    [el tercer trimestre de 2023] => 2023-Q3
    {este semestre} => 2024-H1
    [los años ochenta] => 198
    [la década de 1990] => 199
    [los años 30 del siglo pasado] => 193
    [el siglo XIX] => 18
    [el año 44 a. C.] => BC0044
    [el día de Nochebuena] => 2023-12-24
    {el Viernes Santo} => 2024-03-29
    {Semana Santa} => 2024-W13
    [ahora], [recientemente], {pronto} => PRESENT_REF, PAST_REF, FUTURE_REF
    `,
    PUBLISHED,
    "es",
  ));

describe("times of day", () =>
  reads(
    `
    [anoche] => 2024-03-06TNI
    [esta mañana] => 2024-03-07TMO
    {mañana por la mañana} => 2024-03-08TMO
    [la madrugada del martes] => 2024-03-05TMO
    [la noche del lunes al martes] => 2024-03-04TNI
    a @[las 3 de la tarde del lunes] => 2024-03-04T15:00
    [el lunes a las 3 de la tarde] => 2024-03-04T15:00
    a @[las 22.30 horas de ayer] => 2024-03-06T22:30
    a @[las ocho y media de la mañana] => 2024-03-07T08:30
    a @[la una menos cuarto] => 2024-03-07T12:45
    a @[las 12:44 de la madrugada del martes] => 2024-03-05T00:44
    a @[las 9 horas] => 2024-03-07T09:00
    @[las 8.00 GMT] => 2024-03-07T08:00Z
    @[las 9.15, hora peninsular] => 2024-03-07T09:15
    `,
    PUBLISHED,
    "es",
  ));

describe("lengths, sets and distances", () =>
  reads(
    `
    ~[treinta y dos días] => P32D
    ~[dos años y medio] => P2Y6M
    ~[media hora] => PT30M
    ~[un cuarto de hora] => PT15M
    ~[1.500 años] => P1500Y
    ~[más de seis meses] => P6M MORE_THAN
    ~[los cinco últimos años] => P5Y
    ~[las últimas 24 horas] => PT24H
    ~[varias semanas] => PXW
    ~[un lustro] => P5Y
    ~[el tercer día consecutivo] => P3D
    [todos los días] => P1D
    [los lunes] => XXXX-WXX-1
    [cada dos jueves] => P2W
    [dos veces al año] => P1Y
    [hace dos años] => 2022
    [hace más de dos años] => 2022 BEFORE
    [hace unos días] => PAST_REF
    {dentro de tres semanas} => 2024-W13
    [el 1 de mayo de 2020] y [dos días después] => 2020-05-01, 2020-05-03
    [el 1 de mayo de 2020] y [al día siguiente] => 2020-05-01, 2020-05-02
    [ayer], [dos días después] de la votación => 2024-03-06, P2D
    `,
    PUBLISHED,
    "es",
  ));

describe("spans", () =>
  reads(
    `
    hace ~[dos años] => 2022
    por la [mañana] => 2024-03-07TMO
    pasado {mañana} => 2024-03-09
    [desde el lunes] => 2024-03-04
    [del 3 al 7 de junio de 2021] => 2021-06-03, 2021-06-07
    entre [el 28] y [el 3 de junio de 2021] => 2021-05-28, 2021-06-03
    subió en [octubre] a 1.500 euros => 2023-10
    el presidente de Santo [Domingo] =>
    [once] =>
    el [mismo periodo] de [2023] => 2023
    [hace año] y medio => 2022 APPROX
    del [siglo] XVIII => 17
    a la una de [la tarde] de [ayer] => 2024-03-06T13:00
    [ayer] a @[las 8.15 hora] local => 2024-03-06, 2024-03-06T08:15
    [el lunes], [el martes] => 2024-03-04, 2024-03-05
    [febrero] se conocerá {el martes 12} => 2024-02, 2024-03-12
    desde [el 28-M] =>
    la avenida 9 de [Julio] =>
    [la nueva fecha] => XXXX-XX-XX
    `,
    PUBLISHED,
    "es",
  ));
