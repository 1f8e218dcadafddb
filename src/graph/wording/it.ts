import type { Wording } from "./wording.js";

export const it: Wording = {
  functionWords: `a ad agli ai al all alla alle allo almeno altre altri altro anche aveva avevano c che chi ci come con contro
    cui d da dai dal dall dalla dalle degli dei del dell della delle dello detto di dopo dove durante e è ed era erano essere
    fino fra gli ha hanno i il in l la le lo loro ma meno mentre molti ne negli nei nel nell nella nelle non nuova nuovo o
    ogni oltre per più prima può quando quella quello questa questo sarà se secondo senza si solo sono stata state stati
    stato su sua sue sui sul sull sulla sulle suo suoi tra tutte tutti tutto un una uno`,
  numbers: `due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici diciassette
    diciotto diciannove venti`,
  ordinals: "primo/prima secondo/seconda terzo/terza quarto/quarta quinto/quinta ultimo/ultima",
  // With no article, "secondo" is "according to" and "prima" is "before".
  counted: (ordinal) => `(?:il |la |una? |\\p{L}{1,2}l |\\p{L}*l['’]|\\p{L}+lla )${ordinal}(?: forte| violent[oa])? $`,
  another: "altro altra",
  definiteArticles: "il lo la l' i gli le del dello della dell' dal dalla dall' al alla all' nel nella nell'",
  singling: "di del della dell' dei degli da contro tra fra per su al alla all'",
  auxiliaries: "è sono stato stata stati ha hanno aveva si",
  anyone: "persona persone gente autorità numero totale",
  titles: `sig, signora?, dott, dottor(?:essa)?, prof, professor(?:essa)?, on, onorevole, ex, (?:vice)?presidente,
    (?:vice)?premier, primo ministro, cancellier[ea], ministr[oa], segretari[oa], senat(?:ore|rice), governat(?:ore|rice),
    sindac[oa], giudice, generale, colonnello`,
  places: `Stati Uniti d'America=US; Gran Bretagna=GB; Olanda=NL; Repubblica Ceca=CZ;
    Repubblica Democratica del Congo=CD; Palestina=PS; Vaticano=VA; Monaco=2867714; Principato di Monaco=MC;
    Venezia=3164603; Francoforte=2925533; Il Cairo=360630; Riad=108410; Cisgiordania=PS.WE`,
  doubtfulCountries: ["georgia", "monaco"],
};
