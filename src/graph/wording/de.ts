import type { Wording } from "./wording.js";

export const de: Wording = {
  functionWords: `ab aber alle als am an andere anderen auch auf aus bei beim bis da das dass dem den der des die diese diesem
    diesen dieser dieses durch ein eine einem einen einer eines er es etwa für gab gegen habe haben hat hatte hatten ihr
    ihre ihren im in ins ist kann kein keine laut man mehr mehrere mindestens mit nach neue neuen nicht noch nur oder ohne
    sagte sei seien sein seine seinem seinen seiner seit sich sie sind so soll über um und unter viele vom von vor während
    war waren was wegen wenn wer werden wie wir wird wo worden wurde wurden zu zum zur zwischen`,
  numbers: `zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn
    neunzehn zwanzig`,
  ordinals: "erste zweite dritte vierte fünfte letzte",
  counted: (ordinal) => `${ordinal}[mnrs]?(?: (?:schwer|stark|groß|heftig)e[mnrs]?| Runde der)? $`,
  another: "weiterer weiteres weiteren weiterem anderer anderes anderen anderem",
  definiteArticles: "der die das dem den des beim vom zum zur",
  singling: "auf von gegen zwischen für des der",
  auxiliaries: "ist sind war waren hat haben wurde wurden",
  anyone: "Menschen Person Personen Leute Behörden Zahl",
  titles: `herrn?, frau, dr, prof, professor(?:in)?, (?:ex-|us-|vize|bundes|staats|minister)?präsident(?:in|en)?,
    (?:bundes|vize)?kanzler(?:in)?, premier, (?:premier|außen|innen|finanz|verteidigungs)?minister(?:in)?,
    senator(?:in)?, gouverneur(?:in)?, (?:ober)?bürgermeister(?:in)?, general, oberst`,
  places: `Vereinigten Staaten=US; Großbritannien=GB; Vereinigten Königreich=GB; Vereinigte Königreich=GB;
    Niederlanden=NL; Holland=NL; Weißrussland=BY; Moldau=MD; Elfenbeinküste=CI; Palästina=PS; Vatikan=VA;
    Demokratische Republik Kongo=CD; Demokratischen Republik Kongo=CD; Venedig=3164603; Straßburg=2973783;
    Kiew=703448; Kyjiw=703448; Peking=1816670; Krim=UA.11; Westjordanland=PS.WE`,
  doubtfulCountries: ["georgia"],
};
