import { groupBy } from "../core/group-by.js";
import { type ByLanguage, inLanguage } from "../core/language.js";
import type { Stance } from "../core/relations.js";
import { sentenceAt, type WordRange } from "../text/document.js";
import { holding } from "../text/one-of.js";
import { type Reading, wordsIn } from "./reading.js";
import type { Trigger } from "./triggers.js";

// A second speaker who answers a claim without repeating its events: "…, but Jones said it did not."

interface Answerable {
  readonly cause: Trigger;
  readonly effect: Trigger;
  readonly stance: Stance;
}

interface ReplyWords {
  readonly denies: RegExp;
  readonly affirms: RegExp;
  /** Marks a claim that is itself a denial. */
  readonly negation: RegExp;
}

/** A reply is matched against words joined by spaces, and must end its clause. */
const clause = (...forms: string[]): RegExp => new RegExp(`(?<= )(?:${forms.join("|")})(?= [,;.!"”»“]|$)`, "u");

const REJECT = "(?:den(?:y|ies|ied)|(?:disput|refut)e[sd]?|(?:reject|contest)(?:s|ed)?|dismiss(?:es|ed)?)";
const CLAIM = "(?:claim|suggestion|assertion|explanation|conclusion|finding)s?";
const SAY = "(?:says?|said|(?:insist|maintain)(?:s|ed)?|argue[sd]?)(?: that)?";
const IT_DID = "(?:it|they|this|that) (?:did|does|do|was|were|is|are|had|has|have)";

const WORDS: ByLanguage<ReplyWords> = {
  en: {
    denies: clause(
      `${REJECT} (?:this|that|it|(?:the|this|that|these|those) ${CLAIM}|(?:any|the|a|such a) (?:link|connection))`,
      `(?:an? ${CLAIM}|which|something) (?:(?!was|were|is|are|been)\\S+ ){1,6}${REJECT}`,
      "disagree[sd]?",
      `${SAY} (?:otherwise|${IT_DID}(?: not|n 't)(?: true| so| the case)?|there (?:is|was) no (?:link|connection))`,
    ),
    affirms: clause(`${SAY} ${IT_DID}`),
    negation: holding(`not 't no never nothing neither despite unrelated without fail\\w* rule[sd]?_out ${REJECT}`),
  },
  es: {
    denies: clause(
      "(?:lo|(?:algo|extremo|lo) que(?: \\S+){1,5}) (?:niegan?|negó|negaron|desmienten?|desmintió|rechazan?|rechazó|han? (?:negado|desmentido))",
      "(?:dicen?|dijo|dijeron) que no",
    ),
    affirms: clause("(?:dicen?|dijo|dijeron) que sí"),
    negation: holding("no ni nada nunca ning\\S+ sin pese pesar (?:nieg|neg|desmi|descart|rechaz)\\S+"),
  },
  fr: {
    denies: clause(
      "nie(?:nt)?|dément(?:ent)?|conteste(?:nt)?|(?:a|ont) (?:nié|démenti|contesté)",
      "(?:dit|affirme) (?:que non|le contraire)",
    ),
    affirms: clause("(?:dit|disent|affirme(?:nt)?) que (?:si|oui)"),
    negation: holding("pas aucune? rien jamais sans malgré ni[eé]\\S* (?:démen|exclu|écart|contest)\\S+"),
  },
  de: {
    denies: clause(
      "(?:bestreite[nt]|bestritt(?:en)?|dementier(?:t|en|ten?)) (?:das|dies)",
      "(?:das|dies) (?:bestritten|dementiert|zurück)",
      "was(?: \\S+){1,5} (?:bestreite[nt]|bestritt(?:en)?|dementier(?:t|en|ten?))",
    ),
    affirms: clause("(?:sag|behaupte)(?:t|e?n|ten?) das gegenteil"),
    negation: holding("nichts? nie kein\\S* ohne trotz (?:bestr[ei]|dementier)\\S+"),
  },
  it: {
    denies: clause("nega(?:no)?|smentisc(?:e|ono)|(?:ha|hanno) (?:negato|smentito)", "(?:dice|dicono|detto) di no"),
    affirms: clause("(?:dice|dicono|detto) di sì"),
    negation: holding("non nessun\\S* nulla mai senza nonostante (?:nega|smenti|esclu)\\S*"),
  },
};

/** The stated claims, each followed by its opposite where its sentence or the next one answers it. */
export function withReplies<C extends Answerable>(
  reading: Reading,
  triggers: readonly Trigger[],
  claims: readonly C[],
): (C & { readonly reply?: WordRange })[] {
  const words = inLanguage(WORDS, reading.language);
  const happenings = new Set(
    triggers.filter((event) => !event.spare && event.class === "OCCURRENCE").map(({ word }) => word),
  );
  const lastOf = ({ cause, effect }: C): number => Math.max(cause.word, effect.word);
  return [...groupBy(claims, (claim) => reading.sentenceOf[lastOf(claim)]).values()].flatMap((mates) => {
    const end = Math.max(...mates.map(lastOf));
    const own = sentenceAt(reading, end);
    if (!reading.signalOf.slice(own.from, end).some(Boolean)) return mates;
    const next = reading.sentences[(reading.sentenceOf[end] as number) + 1] ?? own;
    const negated = words.negation.test(wordsIn(reading, own.from, end));
    const reply = find(reading, negated ? words.affirms : words.denies, { from: end + 1, to: next.to });
    // What happens in between may be what is answered.
    if (!reply || reading.words.slice(end + 1, reply.from).some((_, place) => happenings.has(end + 1 + place)))
      return mates;
    return mates.flatMap((claim) => {
      if (lastOf(claim) !== end || (negated && claim.stance !== "denied")) return [claim];
      // The model is apt to lay the reply's denial on the claim itself.
      const stance = negated || claim.stance !== "denied" ? claim.stance : "asserted";
      return [
        { ...claim, stance },
        { ...claim, stance: negated ? "asserted" : "denied", reply },
      ];
    });
  });
}

function find(reading: Reading, pattern: RegExp, within: WordRange): WordRange | undefined {
  const match = pattern.exec(` ${wordsIn(reading, within.from, within.to)}`);
  if (!match) return undefined;
  const from = within.from + match.input.slice(0, match.index).split(" ").length - 2;
  return { from, to: from + match[0].split(" ").length };
}
