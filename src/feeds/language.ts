const OPENING = 2000;
const ENGLISH_WORD =
  /(?<![\p{L}'’-])(?:the|and|of|that|with|from|for|to|have|has|had|been|which|were|said|their|this|by|at|it|you)(?![\p{L}'’-])/gu;
/** English prose has about twice this share of those words, and other languages only a few of them. */
const LEAST = { share: 0.1, distinct: 4 };
const MANY = 20;
/** From this length on, a text outweighs its metadata. */
const LONG = 160;
/** And from this one, if its short words are plainly foreign: many feeds declare English by default. */
const SENTENCE = 60;
const FOREIGN_WORDS = new Set(
  `el la las los del de un una que por para con tras en al se y le les des du une dans pour sur au aux et est après qui
  ont été à der den dem das und ein eine einem einen mit nach von zu zum zur auf bei im für il gli di dei della delle
  alla nel nella che dopo non si sono ha è e um uma não els amb het een van`.split(/\s+/),
);
const LEAST_FOREIGN = 2;

function isPlainlyEnglish(text: string): boolean {
  const opening = text.slice(0, OPENING).toLowerCase();
  const found = opening.match(ENGLISH_WORD) ?? [];
  // Some scripts have no spaces, so the length stands for the number of words.
  if (found.length < (LEAST.share * opening.length) / 6 || new Set(found).size < LEAST.distinct) return false;
  // A few English titles supply that many in a short foreign text.
  return (
    found.length >= MANY || new Set(opening.split(" ").filter((word) => FOREIGN_WORDS.has(word))).size < LEAST.distinct
  );
}

function looksForeign(text: string): boolean {
  const common = [...new Set(text.split(" ").filter((word) => /^\p{Ll}/u.test(word)))];
  const foreign = common.filter((word) => FOREIGN_WORDS.has(word)).length;
  // Names such as "Ana de la Vega" hold such words too, so there must be others for the detector to judge.
  return Math.min(foreign, common.length - foreign) >= LEAST_FOREIGN && text.search(ENGLISH_WORD) < 0;
}

/** The declared language, unless the text plainly contradicts it; else the text's; `und` if that is unknown. */
export async function languageOf(text: string, declared: string | undefined): Promise<string> {
  const mayOverrule = text.length >= LONG || (text.length >= SENTENCE && looksForeign(text));
  const saysEnglish = /^en(?![a-z])/i.test(declared ?? "");
  if (saysEnglish && !mayOverrule) return "en";
  if ((saysEnglish || declared === undefined) && isPlainlyEnglish(text)) return "en";
  // The detector takes a quarter of a second and over 100 MB to load, which most English input is spared.
  return (await import("./language-detector.js")).detectLanguage(text, declared, mayOverrule);
}
