import { oneOf } from "../one-of.js";
import { byline, caption, DATELINE, dateLine, SENTENCE_END } from "./continental.js";
import type { TextWording } from "./text-wording.js";

export const it: TextWording = {
  elision: /\p{L}{0,9}[cdlmnrstvzCDLMNSTV]['’](?!s\b)(?=[\p{L}\d"“«])/u,
  abbreviation: oneOf(String.raw`
    [Ss]igg? [Dd]ott [Dd]r [Pp]rof [Aa]vv [Ii]ng [Aa]rch [Oo]n [Ss]en [Gg]en [Cc]ol [Mm]ons [Cc]ard [Rr]ag [Gg]eom
    [Cc]av ssa [Aa]rtt? pagg? n nr cfr es ca vs SS \p{Lu}`),
  ambiguousAbbreviation: oneOf("ecc etc Inc Corp Jr feb apr mag giu lug sett? ott nov dic mln mld"),
  sentenceOpener: oneOf(`
    Il Lo La I Gli Le [LC]['’] Un[oa'’]? Quest[aeio] Lui Lei Si In Nel Nell[ae'’] Nei A Al All[ae'’] Da Dal Di Per Con
    Su Tra Secondo Dopo Ma E È Se Non Anche Quando Sono ["“«]`),
  sentenceStart: /^[\p{Lu}\p{N}"“‘'«([]/u,
  closer: /^(?:["'”’»)\]]|'')$/,

  dateline: DATELINE,
  caption: caption(
    "foto(?: d['’]archivio| di repertorio)?|immagine|video|illustrazione|didascalia|credit[io]?|fonte|" +
      "(?:leggi|vedi|guarda) anche|potrebbe interessarti|articoli correlati|tag|argomenti",
  ),
  boilerplate:
    /^\W{0,2}(?:copyright\b.*\d{4}|©|riproduzione riservata|pubblicità\W*$|(?:abbonati|iscriviti) (?:a|al|alla|ora|qui|per)\b|seguici\b|clicca qui|condividi (?:questo|su)\b|utilizziamo (?:i )?cookie)|(?:tutti i diritti (?:sono )?riservati|riproduzione riservata)\W*$/i,
  byline: byline("di|Di|DI|[Aa] cura di"),
  dateLine: dateLine("pubblicato|aggiornato|ultimo aggiornamento"),
  sentenceEnd: SENTENCE_END,
  danglingEnd: / (?:il|l[aoe]|i|gli|un[ao]?|di|del|della|in|a|al|e|da|per|con|che)$/,
};
