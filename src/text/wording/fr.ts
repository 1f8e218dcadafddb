import { oneOf } from "../one-of.js";
import { byline, caption, DATELINE, dateLine, SENTENCE_END } from "./continental.js";
import type { TextWording } from "./text-wording.js";

export const fr: TextWording = {
  elision: /(?:[Aa]ujourd['’]hui|(?:[cdjlmnstCDJLMNST]|QU|[Qq]u|\p{L}{3,4}qu)['’](?=[\p{L}\d"“«]))/u,
  abbreviation: oneOf(String.raw`MM Mmes? Mlles? Me Mgr Dr Pr Ste? Gal Lt Cdt av apr bd cf env ex pp? vol vs \p{Lu}`),
  ambiguousAbbreviation: oneOf("etc Cie Inc Corp Jr art janv févr avr juil juill oct nov déc hab min"),
  sentenceOpener: oneOf(`
    Le La Les [LCDJS]['’] Une? Des De Du Ce Cet Cette Ces Cela Ils? Elles? On Nous Je Son Sa Ses Leurs? En [AÀ] Aux?
    Dans Par Pour Sur Avec Selon Après Depuis Mais Et Si Quand Plusieurs ["“«]`),
  sentenceStart: /^[\p{Lu}\p{N}"“‘«([]/u,
  closer: /^(?:["'”’»)\]]|'')$/,

  dateline: DATELINE,
  caption: caption(
    "photos?(?: d['’](?:archives?|illustration))?|image|vidéo|illustration|légende|crédits?(?: photo)?|source|" +
      "(?:[àa] )?(?:lire|voir) (?:aussi|également)|sur le même sujet|mots[- ]clés",
  ),
  boilerplate:
    /^\W{0,2}(?:(?:reportage|rédigé par|version française) .*édité par |édité par |avec (?:l['’])?(?:AFP|Reuters)\W*$|copyright\b.*\d{4}|©|publicité\W*$|(?:abonnez|inscrivez)-vous\b|suivez-nous\b|cliquez ici|partager cet article|nous utilisons des cookies|(?:cet )?article (?:est )?réservé aux abonnés)|tous droits réservés\W*$/i,
  byline: byline("Par|PAR|par"),
  dateLine: dateLine("publié|mis à jour|modifié|dernière mise à jour"),
  sentenceEnd: SENTENCE_END,
  danglingEnd: / (?:les?|la|une?|des?|du|en|à|aux?|et|par|dans|que)$/,
};
