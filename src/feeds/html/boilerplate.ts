/** The publisher speaking to the reader: links, credits, bylines and appeals. Only short paragraphs are tested. */
const BOILERPLATE = [
  // "Dover Post | 5 March 2024 | Ann Lee"
  /^(?=.* [|•·] )(?=.*\b(?:19|20)\d\d\b).*[^.!?"”]$/,
  /^\W*(?:related|recommended|read (?:more|also|next)|see also|also read|more on this|watch|listen|(?:à )?lire(?: aussi)?|lesen sie auch|mehr zum thema|le[ae] también|[tl]e puede interesar|leggi anche)(?: \w+){0,2}\s?(?::|$)/i,
  /^\W*(?:photos?|photograph|image|picture|illustration|video|graphic|credit|sources?|tags|filed under)(?: credits?| caption| source| copyright)?\s?(?::|\bby\b|\bcourtesy\b)/i,
  /^\W*(?:advertisement|publicidad|publicité|pubblicità|anzeige|sponsored(?: content)?|story continues.{0,30}|continue reading.{0,30}|read the full.{0,30}|share(?: this.{0,20})?|comments?|loading)\W*$/i,
  /^(?:By|BY|Written by|Posted by|Par|Von|Por|[Dd]i) (?:(?:\p{Lu}[\p{L}.'’-]*|and|et|und|for|in|de|van|von|[&|]),?(?: |$)){2,12}$/u,
  /^\W*(?:(?:additional )?reporting|writing|editing|edited) by\b|\bcontributed (?:reporting|to this (?:report|story|article))\b|^(?:submitted|powered) by\b/i,
  /^(?:first |last )?(?:published|updated|posted|modified)(?: on| at)?:? (?:\p{L}+[.,]? ){0,2}\d[^.]{0,40}(?:[ap]\.m\..{0,12})?$/iu,
  /^(?:©|\(c\) \d|copyright (?:©|\d{4}))|\ball rights reserved\b|todos los derechos reservados|tous droits réservés|alle rechte vorbehalten|riproduzione riservata/i,
  /^(?:sign up|subscribe|follow us|follow .{1,40} on (?:twitter|x|facebook|instagram)|click here|download (?:our|the) .{0,20}app)\b/i,
  /\boriginally published (?:in .+ )?on Medium\b|\bfirst published \p{L}+ \d\d?, \d{4}: |^the post .+ (?:appeared first|first appeared) on |^la entrada .+ (?:se publicó|aparece) primero en |^(?:l|cet )['’]?article .+ est apparu en premier sur |^der beitrag .+ erschien zuerst auf |^l['’]articolo .+ proviene da |^a version of this (?:article|story) appear|^this (?:article|story) (?:was )?(?:first|originally) (?:published|appeared)/iu,
];

/** What consent walls, paywalls, sign-in pages and robot checks say. */
const WALL =
  /\b(?:we(?: and our.{0,30})? (?:use|store|process).{0,40}(?:cookies|personal data)|(?:site|website) uses cookies|(?:accept|reject|allow)(?: all)? cookies|(?:accept|reject) all["'”’]|(?:value|respect|care about) your privacy|your (?:privacy|cookie) (?:settings|choices|preferences)|your browser (?:does not|doesn.t|is not|is no longer) support\w*|(?:withdraw|change) your consent|(?:our|manage) (?:use of )?(?:cookie|privacy)|(?:enable|turn on|requires?) javascript|javascript (?:is|must be) (?:disabled|required|enabled)|(?:please|must) (?:sign|log) ?in|(?:subscribe|register|sign in|log in) to (?:continue|read|view|access)|you are (?:not a robot|a? ?human|being redirected|not redirected)|nous utilisons des cookies|wir (?:verwenden|nutzen) cookies|utilizamos cookies|utilizziamo (?:i )?cookie|réservé aux abonnés|(?:exclusivo|solo) para suscriptores|riservato agli abbonati|nur für abonnenten)|^(?:redirecting|access denied|page not found|before you continue)\b/i;

const SHORT = 300;

export function isBoilerplate(paragraph: string): boolean {
  return paragraph.length <= SHORT && BOILERPLATE.some((pattern) => pattern.test(paragraph));
}

/** An article may report such words, but then it says whose they are. */
export function isWallNotice(paragraph: string): boolean {
  return (
    paragraph.length <= 4 * SHORT &&
    WALL.test(paragraph) &&
    !/^["“„«]|\b(?:said|says|told|wrote|asked|warned|dijo|sagte|ha detto)\b/.test(paragraph)
  );
}

/** How a feed ends a text that it has cut short. */
export const CUT_SHORT =
  /(?:\[(?:…|\.\.\.)\]|…|\.\.\.|\b(?:continue reading|read more|read the full (?:story|article)|leer más|seguir leyendo|lire la suite|weiterlesen|leggi tutto|continua a leggere)\W{0,5})$/i;
