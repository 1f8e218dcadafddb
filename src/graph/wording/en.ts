import type { Wording } from "./wording.js";

export const en: Wording = {
  functionWords: `a about after against all also an and another any are as at be been before being between both but by can
    could did do during each few for from had has have he her him his how i if in into is it its least many may more most
    much new no not of off on once one only or other our out over s said says several she should since so some such than
    that the their them there these they this those through to under until up us was we were what when where which while
    who will with would you`,
  numbers: `two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty`,
  ordinals: "first second third fourth fifth final",
  counted: (ordinal) => `${ordinal}(?: \\p{L}+(?:al|ive|ful|ly|ic|ong|or)| round of)? $`,
  another: "another separate separately further fresh renewed",
  definiteArticles: "the",
  singling: "of on by against between for to",
  auxiliaries: "is are was were has have",
  anyone: "people person official number total",
  titles: `mr, mrs, ms, miss, dr, prof, professor, sir, dame, former, vice, deputy, acting, president, prime minister, premier,
    chancellor, minister, secretary, senator, sen, rep, governor, gov, mayor, judge, justice, gen, general, col, colonel,
    capt, captain, lt, sgt, chief, inspector, rev, councillor`,
  places: `Kiev=703448; Odesa=698740; Venice=3164603; Frankfurt=2925533; Barcelona=3128760`,
  doubtfulCountries: ["georgia"],
};
