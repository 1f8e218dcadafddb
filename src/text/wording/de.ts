import { oneOf } from "../one-of.js";
import { byline, caption, DATELINE, dateLine, SENTENCE_END } from "./continental.js";
import type { TextWording } from "./text-wording.js";

const BEFORE_ORDINAL =
  "|[aAiI]m|[vV]om|[zZ]u[mr]|[bB]eim|[iI]ns|[dD](?:e[mnrs]|ie|as)|(?:[sS]?[eE]in|[iI]hr|[jJ]ed|[dD]ies)e?[mnrs]?";
const AFTER_ORDINAL =
  "Jan|Jän|Feb|Mär|Apr|Mai$|Jun|Jul|Aug|Sep|Okt|Nov|Dez|Jahrhundert|Jahrestag|Minute|Spieltag|Platz$|FC$|Liga|Bundesliga";

export const de: TextWording = {
  abbreviation: oneOf(String.raw`
    Dr Prof Dipl Ing Hrn? Fr St Nr Abs Az Bd Gebr [Cc]a [Bb]zw bspw [Ss]og [Vv]gl ggf evtl inkl exkl zzgl insb ehem geb
    gest rd mind max stellv med jur vs [a-z] \p{Lu}`),
  ambiguousAbbreviation: oneOf(`
    Mio Mill Mrd Tsd usw etc Co Inc Corp Jr Str Jh Chr Std Min Jan Feb Febr Apr Jun Jul Aug Sept? Okt Nov Dez [IVX]{2,5}`),
  ordinal: new RegExp(String.raw`^(?:${BEFORE_ORDINAL}) \d{1,3} \. | \d{1,2} \. (?:${AFTER_ORDINAL})`),
  sentenceOpener: oneOf(`
    D(?:e[mnr]|ie|as) Eine?[mnr]? Dies(?:e[mnrs]?)? Er Sie Es Wir Ich Man Seine? Ihre? I[mn] A[mn] Auf Aus Bei Mit Nach
    Vo[mnr] Zu[mr]? Für Laut Seit Aber Und Doch Auch Als Wenn Wie So Dann Dort Da(?:bei|mit|nach|zu)? Zudem ["„»«]`),
  sentenceStart: /^[\p{Lu}\p{N}"„‚»«([]/u,
  closer: /^["'“”‘’«»)\]]$/,

  // A regional paper opens with "Kassel."
  dateline: new RegExp(String.raw`${DATELINE.source}|^(?!Prof|Dipl|Gebr|Nein)\p{Lu}[\p{L}/-]{3,30}\.(?= \p{Lu})`, "u"),
  caption: caption(
    "(?:archiv|symbol)?(?:fotos?|bild)|video|grafik|illustration|bildunterschrift|(?:bild)?quelle|" +
      "lesen sie (?:auch|dazu|mehr)|(?:auch|mehr) (?:interessant|lesen|zum thema)|siehe auch|schlagwörter|themen",
  ),
  boilerplate:
    /^\W{0,2}(?:(?:bericht|geschrieben) von .*redigiert |redigiert von |mit material (?:von|der) |copyright\b.*\d{4}|©|(?:anzeige|werbung)\W*$|abonnieren sie |jetzt abonnieren|folgen sie uns|klicken sie hier|(?:diesen )?artikel teilen|wir (?:verwenden|nutzen) cookies)|alle rechte vorbehalten\W*$/i,
  byline: byline("Von|VON|von"),
  dateLine: dateLine("stand|veröffentlicht|(?:zuletzt )?aktualisiert"),
  sentenceEnd: SENTENCE_END,
  danglingEnd: / (?:de[mnrs]|die|das|eine?[mnrs]?|vo[mn]|i[mn]|am|zu[mr]|und|für)$/,
};
