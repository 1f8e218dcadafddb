import { groupBy } from "../../core/group-by.js";
import { remembering } from "../../core/remembering.js";
import { oneOf } from "../../text/one-of.js";
import { type Lexicon, lazily, packaged, unaccented } from "./lexicon.js";

// Spanish is read from a Hunspell dictionary: stems with flags, and for each flag the rules that swap a stem's ending.

interface Rule {
  readonly flag: string;
  readonly strip: string;
  readonly add: string;
  readonly condition: RegExp;
}

/** The flags of conjugation, and that of the plural. The others derive new words or attach pronouns. */
const RULE = /^SFX ([REIXS]) (\S+) ([^\s/]+)\S* (\D\S*)/gm;
const CONJUGATES = /[REIX]/;
const ENCLITICS = /(?<=[aeiáéí]r|[aeáé]ndo)(?:me|te|se|nos)?(?:l[aeo]s?)?$/;
const COMMON = oneOf("ser ver dar decir poder venir salir sumar fundar parar unir vender pedir morir vivir sentir");

/** Forms that the dictionary lists as words of their own, and the participles that follow no rule. */
const IRREGULAR: readonly (readonly [RegExp, string])[] = [
  [/^(?:es|son|soy|somos|eran?|fue|fueron|fueran?|sean?|sido|siendo|ser(?:á|ía)n?)$/, "ser"],
  [/^(?:van?|voy|vamos|iban?|vayan?|ido|yendo|ir(?:á|ía)n?)$/, "ir"],
  [/^(?:han?|he|hemos|hay|hubo|hayan?|hubieran?|habr(?:á|ía)n?)$/, "haber"],
  [/^(?:están?|estoy|estén?|estuv(?:o|ieron|ieran?))$/, "estar"],
  [/^(?:dan?|dio|dieron|dieran?|d(?:aba|ará|aría)n?|dando)$/, "dar"],
  [/^(?:ven?|vio|vieron|veían?|viendo)$/, "ver"],
  [/^pud(?:o|ieron|ieran?)$/, "poder"],
  [/^quis(?:o|ieron|ieran?)$/, "querer"],
  [/^(des|re)?h(?:izo|icieron|ech[oa]s?)$/, "$1hacer"],
  [/dich[oa]s?$/, "decir"],
  [/puest[oa]s?$/, "poner"],
  [/vist[oa]s?$/, "ver"],
  [/(?<=[vs])uelt[oa]s?$/, "olver"],
  [/(?<=[au]b)iert[oa]s?$/, "rir"],
  [/(?<=scri)t[oa]s?$/, "bir"],
  [/^muert[oa]s?$/, "morir"],
  [/^rot[oa]s?$/, "romper"],
];

const PRESENTS = new Map(
  ["ser es son", "ir va van", "haber ha han", "estar está están", "dar da dan", "ver ve ven", "prever prevé prevén"]
    .map((forms) => forms.split(" "))
    .map(([lemma, ...persons]) => [lemma, persons]),
);

const dictionary = lazily(() => {
  const flags = new Map<string, string>();
  for (const [, stem = "", own = ""] of packaged("dictionary-es", "index.dic").matchAll(/^(\p{Ll}+)\/?(\S*)/gmu)) {
    flags.set(stem, (flags.get(stem) ?? "") + own);
  }
  const rules = Array.from(packaged("dictionary-es", "index.aff").matchAll(RULE), (fields): Rule => {
    const [, flag = "", strip = "", add = "", condition] = fields.map((field) => (field === "0" ? "" : field));
    return { flag, strip, add, condition: new RegExp(`${condition}$`) };
  });
  return { flags, rules, byEnding: groupBy(rules, ({ add }) => add) };
});

function applies({ flag, condition }: Rule, stem: string): boolean {
  return dictionary().flags.get(stem)?.includes(flag) === true && condition.test(stem);
}

function stemsOf(form: string, flags: RegExp): string[] {
  return Array.from({ length: Math.min(form.length, 15) + 1 }, (_, length) => form.length - length).flatMap((cut) =>
    (dictionary().byEnding.get(form.slice(cut)) ?? [])
      .filter((rule) => flags.test(rule.flag) && applies(rule, form.slice(0, cut) + rule.strip))
      .map(({ strip }) => form.slice(0, cut) + strip),
  );
}

function isVerb(word: string): boolean {
  return PRESENTS.has(word) || CONJUGATES.test(dictionary().flags.get(word) ?? "");
}

function verb(word: string): string | undefined {
  return infinitiveOf(word) ?? infinitiveOf(word.replace(ENCLITICS, "").replace(/[áé](?=r$|ndo$)/, unaccented));
}

function infinitiveOf(form: string): string | undefined {
  // "Crea" is the indicative of "crear" sooner than the subjunctive of "creer".
  const rank = (lemma: string): number =>
    2 * Number(COMMON.test(lemma)) + Number(lemma.endsWith("ar") === /an?$/.test(form));
  return [
    ...IRREGULAR.filter(([pattern]) => pattern.test(form)).map(([pattern, lemma]) => form.replace(pattern, lemma)),
    form,
    ...stemsOf(form, CONJUGATES).sort((a, b) => rank(b) - rank(a)),
    form.replace(/ad[oa]s?$/, "ar"),
    ...["er", "ir"].map((ending) => form.replace(/[ií]d[oa]s?$/, ending)),
  ].find(isVerb);
}

function noun(form: string): string | undefined {
  const [singular] = stemsOf(form, /S/).sort((a, b) => b.length - a.length);
  if (singular !== undefined || form.endsWith("iones")) return singular ?? form.replace(/iones$/, "ión");
  if (dictionary().flags.has(form))
    return dictionary().flags.get(form)?.includes("S") || form.endsWith("s") ? form : undefined;
  // "Ataque" and "caída" are listed only as forms of their verbs.
  const bare = form.replace(/(?<=[aeo])s$/, "");
  return /[aeo]$/.test(bare) && infinitiveOf(bare) ? bare : undefined;
}

const regularPlural = remembering((lemma: string): string | undefined => {
  const ending = lemma.endsWith("ar") ? "an" : "en";
  const [shortest] = dictionary()
    .rules.filter((rule) => rule.flag !== "S" && applies(rule, lemma))
    .map(({ strip, add }) => lemma.slice(0, lemma.length - strip.length) + add)
    .filter(
      (form) =>
        form.endsWith(ending) && !/(?:[aí]ban|[ae]ran|rían|[ae]ren|[ae]sen)$/.test(form.slice(lemma.length - 2)),
    )
    .sort((a, b) => a.length - b.length);
  return shortest;
});

function present(lemma: string, plural: boolean): string | undefined {
  const irregular = PRESENTS.get(lemma);
  if (irregular) return irregular[Number(plural)];
  return plural ? regularPlural(lemma) : regularPlural(lemma)?.slice(0, -1);
}

export const spanish: Lexicon = { verb: remembering(verb), noun: remembering(noun), present };
