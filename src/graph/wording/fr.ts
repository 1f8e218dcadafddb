import type { Wording } from "./wording.js";

export const fr: Wording = {
  functionWords: `à a alors après au aussi autre autres aux avaient avait avant avec avoir c ce ces cet cette chaque chez comme
    contre d dans de déclaré depuis des dit dont du elle elles en entre est et étaient était été être il ils j jusqu l la le
    les leur leurs lors lui mais même moins n ne nous nouveau nouvelle on ont ou où par pas pendant peut plus plusieurs pour
    qu quand que qui s sa sans se selon sera ses si son sont sous sur tous tout toute toutes très un une vers y`,
  numbers: "deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize - - - vingt",
  ordinals: "premier/première deuxième/second/seconde troisième quatrième cinquième dernier/dernière",
  counted: (ordinal) => `${ordinal}(?: forte?| puissante?| violente?| série de)? $`,
  another: "autre",
  definiteArticles: "le la les l' du au aux",
  singling: "de d' du des par contre entre pour sur",
  auxiliaries: "est sont été a ont avait avaient se",
  anyone: "personne gens autorités nombre total",
  titles: `m, mme, monsieur, madame, me, dr, docteure?, pr, professeure?, ancien(?:ne)?, (?:ex-|vice-)?présidente?,
    premi(?:er|ère) ministre, chanceli(?:er|ère), ministre, secrétaire, sénat(?:eur|rice), députée?, gouverneure?, maire,
    juge, procureure?, général, colonel`,
  places: `USA=US; Grande-Bretagne=GB; République tchèque=CZ; RDC=CD; République démocratique du Congo=CD;
    Palestine=PS; Vatican=VA; Centrafrique=CF; Venise=3164603; Francfort=2925533; Crimée=UA.11; Saxe=DE.13`,
  doubtfulCountries: ["georgia", "georgie", "grenade"],
};
