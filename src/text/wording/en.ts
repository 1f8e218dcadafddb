import type { TextWording } from "./text-wording.js";

const PLACE = String.raw`\p{Lu}[\p{Lu}.'’-]{2,}(?:[ /][\p{Lu}.'’-]+){0,3}`;
const REGION_OR_DATE = String.raw`,\s(?:\d{1,2} )?\p{Lu}[\p{L}.]*(?: [\p{Lu}\d][\p{L}\d.]*){0,2}|, \d{4}`;
const AGENCY = String.raw`\(\p{Lu}[\p{L} .&/-]{1,30}\)`;
const DASH = String.raw`(?:[—–_]|--+|-(?=\s))`;

export const en: TextWording = {
  abbreviation:
    /^(?:Mrs?|Ms|Mx|Dr|Prof|Sen|Rep|Gov|Gen|Lt|Col|Maj|Capt|Sgt|Cpl|Adm|Det|Insp|Supt|Rev|Fr|Hon|Pres|St|Mt|Ft|Messrs|vs?|\p{Lu})$/u,
  ambiguousAbbreviation:
    /^(?:Inc|Corp|Co|Cos|Ltd|Bros|Jr|Sr|No|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Mon|Tues?|Wed|Thur?s?|Fri|Sat|Sun|Ave|Blvd|Rd|Calif|Fla|Mass|Ill|Ariz|Colo|Conn|Mich|Minn|Wash|Pa|Va|Ga|etc|approx)$/,
  sentenceOpener:
    /^(?:The|An?|It|Its|He|She|They|We|I|His|Her|Their|This|That|These|There|But|And|In|On|At|As|By|For|If|When|After|However|Officials|Police|["“]|``)$/,
  sentenceStart: /^(?:[\p{Lu}\p{N}"“‘([]|'(?!')|``)/u,
  closer: /^(?:["'”’)\]]|'')$/,
  dateline: new RegExp(
    String.raw`^[ \t]*(?:${PLACE}(?:${REGION_OR_DATE}){0,3}\s?(?:${AGENCY}\s?(?:${DASH}|:)?|${DASH})` +
      String.raw`|(?:\p{Lu}[\p{L}\d., ]{2,40})?${AGENCY}\s?${DASH})`,
    "u",
  ),
  caption:
    /^\W{0,2}(?:(?:file )?(?:photo(?:graph)?|image|picture|video|illustration)(?: (?:credit|caption|source))?|caption|credit|pictured|source|related|read (?:more|also|next)|see also|watch|tags)\s?[:,|]/i,
  boilerplate:
    /^\W{0,2}(?:(?:additional )?reporting by |editing by |writing by |copyright\b.*\d{4}|©|advertisement\W*$|(?:subscribe|sign up) (?:to|for|now|here)\b|follow (?:us|@)|click here|share this\b|we use cookies)|all rights reserved\W*$|contributed (?:reporting|to this (?:report|story|article))\W*$/i,
  byline: /^(?:By|BY) \p{Lu}[\p{L}.'’-]+(?: (?:and )?\p{Lu}[\p{L}.'’-]+){1,5}(?:[,|][^.]{0,60})?$/u,
  dateLine:
    /^(?:(?:last )?(?:published|updated|posted)(?: on)?:? .{0,40}\d.{0,20}|(?:\p{L}+day,? )?(?:\p{L}{3,9}\.? \d{1,2}|\d{1,2} \p{L}{3,9}),? \d{4})$/iu,
  sentenceEnd: /[.!?:;,…]["'”’)\]]*$/,
  danglingEnd: / (?:the|an?|of|in|to|and|by)$/,
};
