import type { Wording } from "../wording.js";
import { EVIDENT } from "./evident.js";
import { LOOKALIKES } from "./lookalikes.js";
import { toPhrase } from "./phrase.js";

export const ENGLISH: Wording = {
  toWords: toPhrase,
  toPhrase,
  evident: EVIDENT,
  lookalikes: LOOKALIKES,
  leading:
    /^(?:on|in(?! the past)|at(?! least| most)|for|during|since|until|till|by|from|of|through|throughout|over(?= the)|between(?!.*s$))\s+/i,
  // In "8 days after birth" the time is the length alone.
  trailing:
    /(?<=\b(?:minute|hour|day|week|month|year)s?) (?:after|before|following) (?:(?:the|his|her) )?(?!yesterday|today|tomorrow|next|last|that|noon|midnight)[a-z]+$|(?:['’][Ss]|\s(?:on|in|at|of|and|to|the)|(?<=day|week|month|year|DAY)\.)$/,
  rangeCut: /\s+(?:to|through|until|till|and|or)\s+/,
  conjunction: /^(?:and|but|when|which|who)$/,
  operation: /^(?:surgery|operat|procedure|resect|transplant)|(?:tomy|plasty)$/i,
  admission: /^(?:admi[ts]|hospitali[sz])/i,
  hemisphereAt(offset) {
    // Australia and New Zealand; then Western Australia, southern Africa and South America, which share their offsets.
    if (offset >= 570) return "south";
    return offset >= 480 || offset === 120 || offset === -180 ? "either" : "north";
  },
};
