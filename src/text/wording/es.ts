import { oneOf } from "../one-of.js";
import { byline, caption, DATELINE, dateLine, SENTENCE_END } from "./continental.js";
import type { TextWording } from "./text-wording.js";

export const es: TextWording = {
  abbreviation: oneOf(String.raw`
    [Ss]r(?:a|es|as|ta)? [Dd]ra?s? Dña Dª Lic Licda Ing Arq Prof Profa Mtr[oa] Gral Cnel Tte Cap Sgto Cmdte Mons Pdte
    Excm[oa] Ilm[oa] St[oa] Avda Av Vda EE FF CC RR JJ DD núm Núm nro art Art pág págs vol ej aprox vs a d p \p{Lu}`),
  ambiguousAbbreviation: oneOf(`
    UU AA OO HH Uds? Vds? Cía Ltda Inc Corp Jr No etc m ene feb abr jun jul ago sept? oct nov dic dpto pts ptas hrs?`),
  sentenceOpener: oneOf(`
    El La Los Las Lo Una? Unos Unas Est[aeo]s? Es[aeo]s? Él Ella Ellos Sus? Se En A Al De Del Por Para Con Sin Según
    Tras Desde Durante Pero Y Si No Ya Además También Cuando Aunque Así Hay ["“«¿¡]`),
  sentenceStart: /^[\p{Lu}\p{N}"“‘'«¿¡([]/u,
  closer: /^(?:["'”’»)\]]|'')$/,

  dateline: DATELINE,
  caption: caption(
    "fotos?(?: de archivo)?|fotografía|imagen|v[ií]deo|ilustración|pie de foto|crédito|fuente|relacionad[oa]s?|" +
      "(?:lea|lee|leer|ver|vea) (?:también|más|además)|(?:también )?(?:te|le) puede interesar|etiquetas|temas",
  ),
  boilerplate:
    /^\W{0,2}(?:(?:reporte|información)(?: adicional)? de .*(?:edi(?:tado|ción)|escrito)|editado (?:en español )?por |con información de |copyright\b.*\d{4}|©|publicidad\W*$|suscr[ií]b[ae][ts]e |s[ií]g[au]e?nos |ha(?:z|ga) clic |comparte est[ae] |(?:usamos|utilizamos) cookies)|todos los derechos reservados\W*$/i,
  byline: byline("Por|POR"),
  dateLine: dateLine("publicado|actualizado|última actualización"),
  sentenceEnd: SENTENCE_END,
  danglingEnd: / (?:el|la|l[oa]s|una?|del?|en|al?|y|por|con|que)$/,
};
