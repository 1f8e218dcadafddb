import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fullnessOf, withoutNote } from "../../../src/core/label.js";
import { phraseAround } from "../../../src/extract/causal-phrases.js";
import { conditionIn, merelyFollows } from "../../../src/extract/causal-wording.js";
import { fullNames } from "../../../src/extract/entities.js";
import { inNominative } from "../../../src/extract/german-cases.js";
import { labelOf } from "../../../src/extract/labels.js";
import { mendedChunks } from "../../../src/extract/mended-chunks.js";
import { findParticipants } from "../../../src/extract/participants.js";
import { wholePhrases } from "../../../src/extract/phrases.js";
import { quantitiesOf } from "../../../src/extract/quantities.js";
import { byWord, spansIn, wording } from "../../../src/extract/reading.js";
import { findSpeakers } from "../../../src/extract/speakers.js";
import { findSubjects } from "../../../src/extract/subjects.js";
import { lemmaOf } from "../../../src/extract/word-forms.js";
import { wordingOf } from "../../../src/extract/wording/index.js";
import { markedReading } from "../../support/marked-reading.js";

function labels(language, marked, factuality = "happened") {
  const { reading, events } = markedReading(language, marked);
  events.at(-1).factuality = factuality;
  const subjects = findSubjects(reading, events, new Map());
  return events.map((event) => labelOf(reading, event, [], subjects.get(event)));
}

describe("labels", () => {
  it.each([
    ["es", "[La policía] *detuvo a [dos hombres] {el lunes}.", "La policía detuvo a dos hombres"],
    ["es", "En [Lugo] *murieron [tres personas].", "Murieron tres personas"],
    ["es", "[El alcalde] de [Lugo] no se ha *retirado.", "El alcalde de Lugo no se ha retirado"],
    ["es", "[El río] *creció y *cayeron [dos puentes].", "Cayeron dos puentes"],
    ["es", "[El río] *creció, *destruyendo [dos puentes].", "El río destruye dos puentes"],
    ["es", "[Un coche] y [un camión] *chocaron.", "Un coche y un camión chocaron"],
    ["es", "«Basta», *dijo [el alcalde] de [Lugo].", "El alcalde de Lugo dijo"],
    ["es", "Tras [la *caída] de [una torre].", "Caída de una torre"],
    ["fr", "[Deux maisons] se sont {lundi} *effondrées.", "Deux maisons se sont effondrées"],
    ["fr", "[La ville] ne *ferme pas [les écoles].", "La ville ne ferme pas les écoles"],
    ["fr", "[Le fleuve] a *débordé, *faisant [trois morts].", "Le fleuve fait trois morts"],
    ["fr", "« Assez », a *déclaré [le maire].", "Le maire a déclaré"],
    ["fr", "« Assez », a-t-[elle] *déclaré.", "Elle a déclaré"],
    ["fr", "Après [l'*explosion] d'[une usine].", "Explosion d'une usine"],
    ["it", "A [Lugo] sono *crollate [due case].", "Sono crollate due case"],
    ["it", "[Il sindaco], che si è *dimesso {ieri}.", "Il sindaco si è dimesso"],
    ["de", "{Am Montag} *nahm [die Polizei] [zwei Männer] fest.", "Die Polizei nahm zwei Männer fest"],
    [
      "de",
      "Bei [dem Unfall] wurden am {3. März} [drei Menschen] *verletzt.",
      "Drei Menschen wurden bei dem Unfall verletzt",
    ],
    ["de", "Weil [der Damm] nicht *geprüft worden war, floh er.", "Der Damm war nicht geprüft worden"],
    ["de", "Er ging, nachdem [die Firma] [Entlassungen] *ankündigte.", "Die Firma kündigte Entlassungen an"],
    ["de", "[Die Polizei] *nahm [ihn] fest und *sperrte [die Straße] ab.", "Die Polizei sperrte die Straße ab"],
    ["de", "[Der Mann], der [das Werk] *führt, *trat {gestern} zurück.", "Der Mann trat zurück"],
    ["de", "Nach Angaben [der Feuerwehr] *löste [ein Blitz] [den Brand] aus.", "Ein Blitz löste den Brand aus"],
    ["de", "[Die Polizei] *nahm [den Mann], der floh, fest.", "Die Polizei nahm den Mann fest"],
    ["de", "[Das Gericht] hat [einen Mann], der *floh, *verurteilt.", "Das Gericht hat einen Mann verurteilt"],
    ["de", "Sie sucht [einen Mann], der [eine Frau] *erstochen haben soll.", "Mann soll eine Frau erstochen haben"],
    ["de", "„Weil [der Fahrer] zu schnell *fuhr, starb er.“", "Der Fahrer fuhr zu schnell"],
    ["es", "[La empresa] *inició {ayer} [una huelga].", "La empresa inició una huelga"],
    ["es", "Hubo paro, *informó {el martes} [la policía].", "La policía informó"],
    ["es", "Culpan al [ministro] de [Defensa], quien *dimitió.", "Ministro de Defensa dimitió"],
    ["fr", "[Le maire] a *démissionné après avoir *vu [le rapport].", "Le maire a vu le rapport"],
    ["it", "[Un uomo] è *accusato di aver *ucciso [la moglie].", "Aver ucciso la moglie"],
    ["es", "[La guerra] entre [Lugo] y [Vigo] *estalló.", "La guerra entre Lugo y Vigo estalló"],
    ["es", "[El incendio] que *causó [un rayo].", "El incendio que causó un rayo"],
    ["de", "Sie kam, um [den Hafen] zu *schließen.", "Den Hafen schließen"],
    ["de", "Nach [der *Schließung] [des Hafens].", "Schließung des Hafens"],
    ["de", "Es kam zu [langen *Staus] auf [der A7].", "Lange Staus auf der A7"],
    ["de", "Dort führte [der starke *Wind] zu [Schäden].", "Starker Wind"],
    ["fr", "De [fortes pluies] ont *noyé [la ville].", "De fortes pluies ont noyé la ville"],
    ["it", "[Le scuole] resteranno *chiuse.", "Le scuole resteranno chiuse"],
  ])("reads %s: %s", (language, marked, label) => {
    expect(labels(language, marked).at(-1)).toBe(label);
  });

  it.each([
    ["es", "[El puerto] *cerrará.", "planned", "El puerto cerrará"],
    ["es", "[El *cierre] del [puerto].", "negated", "Cierre del puerto (no ocurrió)"],
    ["fr", "[Le maire] *part sans *ouvrir [le port].", "negated", "Le maire n'ouvre pas le port"],
    ["fr", "[La *fermeture] approche.", "planned", "Fermeture (à venir)"],
    ["de", "[Der *Streik] droht.", "possible", "Streik (möglich)"],
    ["de", "[Plünderungen] *gab [es] nicht.", "negated", "Plünderungen gab es nicht"],
    ["it", "[La diga] potrebbe *cedere.", "possible", "La diga potrebbe cedere"],
  ])("never shows as a fact in %s: %s", (language, marked, factuality, label) => {
    expect(labels(language, marked, factuality).at(-1)).toBe(label);
  });

  it("gives a verb that is followed by its speaker no object from the words before it", () => {
    const { reading, events } = markedReading("es", "Hay [dos heridos], *informó [la policía].");
    const [patient, agent] = spansIn(reading.phraseOf).map((range, at) => ({
      ...range,
      role: at ? "agent" : "patient",
    }));
    expect(labelOf(reading, events[0], [patient, agent], agent)).toBe("La policía informó");
  });

  it("puts no German preposition before an article of another case", () => {
    const { reading, events } = markedReading("de", "[Der *Ausstand] staut es auf [der A7].");
    const road = spansIn(reading.phraseOf)[1];
    const place = { ...road, role: "place", entity: { from: road.from + 1, to: road.to, mention: { type: "place" } } };
    expect(labelOf(reading, events[0], [place], undefined)).toBe("Ausstand (A7)");
  });

  it("tells a note in any language from a name", () => {
    const all = ["Outage", "Streik (nicht geschehen)", "Outage (Eastgate) (planned)", "Power failed"];
    expect(all.map(fullnessOf)).toEqual(["word", "word", "named", "full"]);
    expect(withoutNote("Grève (Lyon) (n'a pas eu lieu)")).toBe("Grève (Lyon)");
  });
});

it.each([
  [
    "es",
    "*Murieron, *advierte, *hizo, *previsto, *retirarse, [*elecciones], [*ataques], [*crisis]",
    "morir advertir hacer prever retirar elección ataque crisis",
  ],
  [
    "fr",
    "*Tuées, *ouvre, *faisant, *pris, [*attaques], [*travaux], [*décès]",
    "tuer ouvrir faire prendre attaque travail décès",
  ],
  [
    "de",
    "*Starben, *festgenommen, *trat er zurück, [*Luftangriffen], [*Anschläge], [*verletzten Fahrer]",
    "sterben festnehmen zurücktreten luftangriff anschlag verletzen",
  ],
  [
    "it",
    "*Uccisi, *è, *dimettersi, *causando, [*attacchi], [*crisi]",
    "uccidere essere dimettere causare attacco crisi",
  ],
  ["fr", "*Zorglubait, [*zorglubs]", "zorglubait zorglubs"],
])("gives dictionary forms, or else the word itself, in %s: %s", (language, marked, lemmas) => {
  const { reading, events } = markedReading(language, marked);
  expect(events.map(({ word }) => lemmaOf(reading, word)).join(" ")).toBe(lemmas);
});

it.each([
  ["es", "*Evacuaron a más de [1.500 vecinos].", "más de 1.500 vecinos"],
  ["es", "*Costó [3,5 millones] de [euros].", "3,5 millones de euros"],
  ["es", "*Huyeron [2000 personas].", "2000 personas"],
  ["es", "*Detuvo a [un hombre].", undefined],
  ["fr", "On *évacue au moins [1 500 habitants].", "au moins 1 500 habitants"],
  ["de", "Es *starben mindestens [zwölf Menschen].", "mindestens zwölf Menschen"],
  ["it", "Sono *fuggite [centinaia] di [persone].", "centinaia di persone"],
])("finds the quantity in %s: %s", (language, marked, quantity) => {
  const { reading, events } = markedReading(language, marked);
  const patients = wholePhrases(reading, spansIn(reading.phraseOf), []).map((range) => ({ ...range, role: "patient" }));
  const found = quantitiesOf(reading, events[0], patients).map((range) => wording(reading, range));
  expect(found).toEqual(quantity ? [quantity] : []);
});

it.each([
  ["es", "Según [el servicio] de [emergencias], [el dique] *cedió.", "el servicio de emergencias"],
  ["fr", "[La digue] a *cédé, d'après [les pompiers].", "les pompiers"],
  ["de", "[Der Polizei] zufolge *brach [der Damm].", "Der Polizei"],
  ["it", "Secondo [la procura] [la diga] ha *ceduto.", "la procura"],
  ["fr", "Selon [lui], [la digue] a *cédé.", undefined],
  ["it", "[Il secondo argine] ha *ceduto.", undefined],
])("finds the source that is cited in %s: %s", (language, marked, speaker) => {
  const { reading, events } = markedReading(language, marked);
  expect(findSpeakers(reading, events, new Map())(events[0].word)).toBe(speaker);
});

it.each([
  ["Según [la consejera] de [Interior], [Marta Gil], [el dique] *cedió.", false, "Marta Gil"],
  ["Según [la policía], [Marta Gil], de 45 años, *huyó.", false, "la policía"],
  ["Según [el fiscal], [Marta Gil], de 45 años, *huyó.", true, "el fiscal"],
])("takes a name after a source for the speaker only if it holds that office: %s", (marked, takesPart, speaker) => {
  const { reading, events } = markedReading("es", marked);
  const name = {
    ...spansIn(reading.phraseOf).find((range) => wording(reading, range) === "Marta Gil"),
    label: "person",
  };
  const participants = new Map([[events[0], takesPart ? [name] : []]]);
  const named = { ...reading, nameOf: byWord(reading, [name]) };
  expect(findSpeakers(named, events, participants)(events[0].word)).toBe(speaker);
});

it.each([
  ["zu", "einem schweren Unfall", "schwerer Unfall"],
  ["beim", "schweren Erdbeben", "schweres Erdbeben"],
  ["", "das große Feuer", "großes Feuer"],
  ["", "ein schwerer Sturm", "schwerer Sturm"],
  ["", "den langen Streik", "langer Streik"],
  ["nach", "heftigen Protesten", "heftige Proteste"],
  ["nach", "den jüngsten Anschlägen", "jüngste Anschläge"],
  ["nach", "langer Krankheit", "lange Krankheit"],
  ["bei", "starkem Regen", "starker Regen"],
  ["nach", "der geplanten Schließung", "geplante Schließung"],
  ["wegen", "des schweren Unwetters", "schweres Unwetter"],
  ["nach", "sieben Festnahmen", "sieben Festnahmen"],
])("puts a German phrase in the nominative: %s %s", (before, phrase, nominative) => {
  expect(inNominative(phrase, before)).toBe(nominative);
});

it("takes the number in an event's own phrase for no participant", async () => {
  const { reading, events } = markedReading("fr", "Il y a [deux *morts].");
  const role = { of: () => 0, best: () => "patient" };
  reading.encoding.pairs = async (pairs) => pairs.map(([first, second]) => ({ first, second, head: () => role }));
  const participants = (await findParticipants(reading, events, [])).get(events[0]) ?? [];
  expect(quantitiesOf(reading, events[0], participants).map((range) => wording(reading, range))).toEqual([
    "deux morts",
  ]);
});

it.each([
  ["it", "[L'*arresto] di [due assessori] per |[corruzione]", "L'arresto di due assessori"],
  ["es", "[El *cierre] de [la |ruta]", "El cierre"],
  ["de", "[Der *Wind] zu |[Schäden]", "Der Wind"],
  ["de", "[Der Zug] *fiel aus |und stand", "Der Zug fiel aus"],
])("ends a cause's phrase in no article or preposition in %s: %s", (language, marked, phrase) => {
  const { reading, events } = markedReading(language, marked.replace("|", ""));
  const cut = markedReading(language, marked.split("|")[0]).reading.words.length;
  const placeOf = (word) => (word === 0 ? "opens" : word < cut ? "inside" : "none");
  reading.encoding.word = (_, word) => ({ of: (place) => Number(place === placeOf(word)) });
  const core = { from: events[0].word, to: events[0].word + 1 };
  expect(wording(reading, phraseAround(reading, core, reading.sentences[0]))).toBe(phrase);
});

it.each([
  ["es", "«Solo si llueve, cederá».", "Solo si llueve"],
  ["es", "Preguntó si cedería.", undefined],
  ["fr", "Elle cédera s'il pleut.", "s'il pleut"],
  ["fr", "Le vent est si fort que tout tombe.", undefined],
  ["de", "„Sollte es regnen, bricht er.“", "Sollte es regnen"],
  ["de", "Auch wenn es regnet, hält er.", undefined],
  ["it", "Cederà a meno che non smetta.", "a meno che non smetta"],
])("finds the condition in %s: %s", (language, text, condition) => {
  const { reading } = markedReading(language, text);
  const found = conditionIn(reading, reading.sentences[0]);
  expect(found && wording(reading, found)).toBe(condition);
});

it.each([
  ["es", "*Dimitió tras la *votación."],
  ["fr", "Il a *démissionné après le *vote."],
  ["de", "Er *ging nach der *Abstimmung."],
  ["it", "Si è *dimesso dopo il *voto."],
])("takes a word of time for no sign of a cause in %s", (language, marked) => {
  const { reading, events } = markedReading(language, marked);
  expect(merelyFollows(reading, events[1].word, events[0].word)).toBe(true);
});

it.each([
  ["es", "Marta Gil Soto", "Gil"],
  ["de", "Ludwig Prahl", "Prahls"],
])("gives the full name in %s of %s to %s", (language, full, short) => {
  const names = [full, short].map((name) => ({ name, type: "person" }));
  expect(fullNames(names, wordingOf({ language }).nouns)(names[1]).name).toBe(full);
});

it.each([
  ["es", "Aprobó [{el lunes} ayudas] tras [la] subida.", "el lunes|ayudas|la subida"],
  ["es", "[No] [ordenó] nada, y [la] acusa.", "la"],
  ["fr", "[Les marins]-[pompiers] des [îles] comptent [deux] morts.", "Les marins-pompiers|îles|deux morts"],
  ["de", "Es war am [Rande der Kundgebung].", "Rande|der Kundgebung"],
  ["it", "[A Lugo] lo dice la [prefettura].", "Lugo|la prefettura"],
  [
    "de",
    "[Die] [Polizei] fand [einen umgestürzten] Mast, [der] [Autos] traf.",
    "Die Polizei|einen umgestürzten Mast|der|Autos",
  ],
])("mends the model's phrases in %s: %s", (language, marked, phrases) => {
  const { reading } = markedReading(language, marked);
  const mended = mendedChunks(reading, spansIn(reading.phraseOf));
  expect(mended.map((range) => wording(reading, range)).join("|")).toBe(phrases);
});

it.each([
  ["es", "el que no se ha de a y , « » murieron causando cerrar puerto tres ayer según"],
  ["fr", "le l' qui ne pas a - t il de des et , « » faisant fermer port trois selon"],
  ["de", "der die nicht hat worden zu um und , . „ “ nahm fest verletzt Hafen drei weil laut zufolge"],
  ["it", "il l' che non si è aver di e , « » morti causando chiudere porto tre secondo"],
])("gives every event a label in %s, whatever the words and however they are marked", (language, vocabulary) => {
  const marks = fc.constantFrom("#", "#", "*#", "[#]", "[*#]", "{#}", "[# #]");
  const word = fc
    .tuple(fc.constantFrom(...vocabulary.split(" ")), marks)
    .map(([text, mark]) => mark.replaceAll("#", text));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 14 }), (words) => {
      const { reading, events } = markedReading(language, words.join(" "));
      const mended = {
        ...reading,
        phraseOf: byWord(reading, wholePhrases(reading, mendedChunks(reading, spansIn(reading.phraseOf)), [])),
      };
      const worded = events.filter(({ word }) => /\p{L}/u.test(reading.words[word].text));
      const subjects = findSubjects(mended, worded, new Map());
      for (const event of worded) expect(labelOf(mended, event, [], subjects.get(event))).toMatch(/\p{L}/u);
    }),
    { seed: 1, numRuns: 400 },
  );
});
