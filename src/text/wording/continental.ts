// Conventions that the Spanish, French, German and Italian press share.

const NAME = String.raw`\p{Lu}[\p{L}.'’-]+`;
const LINK = "(?:de|del|de la|la|las|los|du|di|da|am|an der|von|van|y|e|et|und) ";
const TOWN = `${NAME}(?:(?: (?:${LINK})?| ?/ ?)${NAME}){0,3}`;
const DAY = String.raw`\d{1,2}(?:\.|er|º)? (?:de )?\p{L}{3,10}\.?(?: (?:de )?\d{4})?`;
const AGENCY = String.raw`\(\p{L}[\p{L} .&/-]{1,30}\)`;
const DASH = String.raw`\s?(?:\.\s?[-–—]|(?<=[\s)])[-–—]+(?=\s))`;
/** After a bare name, a dash opens a story only if a whole sentence follows, and no second dash closes an aside. */
const STORY = String.raw`(?=\s+[\p{Lu}\d"“„«»¿](?:(?! [-–—][ ,])[^.])*\.)`;

/** "Madrid, 5 mar (Agencia).-", "Berlin (agentur) –", "(AGENZIA) - ROMA, 05 MAR -" and "Wien –". */
export const DATELINE: RegExp = new RegExp(
  `^(?:(?:${AGENCY}${DASH} )?${TOWN}(?:, ${TOWN}| ${AGENCY})?(?:, ${DAY}(?: ${AGENCY})?|(?: ${AGENCY}))${DASH}` +
    `|${AGENCY}${DASH}|${TOWN}${DASH}${STORY})`,
  "u",
);

export const SENTENCE_END: RegExp = /[.!?:;,…](?:\s?[»«]|["'”“’‘)\]])*$/;

/** A line that is these words and then names. */
export function byline(by: string): RegExp {
  return new RegExp(`^(?:${by}):? ${NAME}(?: (?:${LINK})?${NAME}){1,5}(?:(?:,| [|/(])[^.]{0,60})?$`, "u");
}

/** A line that is a date, alone or after these words. */
export function dateLine(published: string): RegExp {
  const date = String.raw`(?:\p{L}{5,10},? )?(?:${DAY}(?<=\d{4})|\d{1,2}[./]\d{1,2}[./]\d{4})(?:\W{1,3}\d{1,2}[:.h]\d\d.{0,5})?`;
  return new RegExp(String.raw`^(?:(?:${published})\s?:? (?:\S{1,9} ){0,2}\d.{0,60}(?<!\p{L}{4}\.)|${date})$`, "iu");
}

/** A line that opens with one of these words and a colon. */
export function caption(words: string): RegExp {
  return new RegExp(String.raw`^\W{0,2}(?:${words})\s?[:|]`, "i");
}
