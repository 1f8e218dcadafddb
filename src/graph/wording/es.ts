import type { Wording } from "./wording.js";

export const es: Wording = {
  functionWords: `a al algunas algunos ante antes aunque bajo cada como con contra cual cuando de del desde después dice dijo
    donde durante e el ella ellas ellos en entre era eran es esa ese eso esta estaba están estas este esto estos fue fueron
    ha había habían han hasta hay la las le les lo los más me menos mientras muchos muy ni no nos nueva nuevo o otra otras
    otro otros para pero por porque puede que quien se según ser será si sido sin sobre solo son su sus también tiene toda
    todas todo todos tras un una unas uno unos varias varios y ya`,
  numbers: `dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho
    diecinueve veinte`,
  ordinals: "primer/primera segundo/segunda tercer/tercera cuarto/cuarta quinto/quinta último/última",
  counted: (ordinal) => `${ordinal}(?: fuerte| gran| ronda de)? $`,
  another: "otro otra",
  definiteArticles: "el la los las del al",
  singling: "de del a al por contra entre para",
  auxiliaries: "es son fue fueron ha han había está están se",
  anyone: "persona gente autoridades número total",
  titles: `sra?, señora?, don, doña, dra?, doctora?, profesora?, ex, (?:ex|vice)?president[ea], primera? ministr[oa], canciller,
    ministr[oa], secretari[oa], senadora?, diputad[oa], gobernadora?, alcalde(?:sa)?, jueza?, fiscal, general, coronel`,
  places: `EEUU=US; EUA=US; USA=US; Estados Unidos de América=US; Gran Bretaña=GB; Holanda=NL; República Checa=CZ;
    RDC=CD; Costa de Marfil=CI; Palestina=PS; Arabia Saudita=SA; Qatar=QA; Vaticano=VA; Hong Kong=HK;
    Venecia=3164603; Fráncfort=2925533; El Cairo=360630; Cisjordania=PS.WE; Sajonia=DE.13`,
  doubtfulCountries: ["georgia", "granada", "guadalupe", "san martin", "santa elena", "santa lucia"],
};
