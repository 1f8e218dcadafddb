import type { ByLanguage } from "../../core/language.js";

/**
 * Bodies that news names without explaining them: the English name, then its other names in each language, parted by
 * slashes. Other acronyms are learned from the articles that spell them out.
 */
export const BODIES: Readonly<Record<string, Partial<ByLanguage<string>>>> = {
  "United Nations": {
    en: "UN",
    es: "ONU/Naciones Unidas/Organización de las Naciones Unidas",
    fr: "ONU/Nations unies/Organisation des Nations unies",
    de: "UNO/Vereinte Nationen/Vereinten Nationen",
    it: "ONU/Nazioni Unite/Organizzazione delle Nazioni Unite",
  },
  "European Union": {
    en: "EU",
    es: "UE/Unión Europea",
    fr: "UE/Union européenne",
    de: "Europäische Union/Europäischen Union",
    it: "UE/Unione europea",
  },
  "North Atlantic Treaty Organization": {
    en: "NATO",
    es: "OTAN/Alianza Atlántica/Organización del Tratado del Atlántico Norte",
    fr: "OTAN/Alliance atlantique/Organisation du traité de l'Atlantique nord",
    it: "Alleanza atlantica",
  },
  "World Health Organization": {
    en: "WHO",
    es: "OMS/Organización Mundial de la Salud",
    fr: "OMS/Organisation mondiale de la santé",
    de: "Weltgesundheitsorganisation",
    it: "OMS/Organizzazione mondiale della sanità",
  },
  "World Trade Organization": {
    en: "WTO",
    es: "OMC/Organización Mundial del Comercio",
    fr: "OMC/Organisation mondiale du commerce",
    de: "Welthandelsorganisation",
    it: "OMC/Organizzazione mondiale del commercio",
  },
  "International Monetary Fund": {
    en: "IMF",
    es: "FMI/Fondo Monetario Internacional",
    fr: "FMI/Fonds monétaire international",
    de: "IWF/Internationaler Währungsfonds/Internationale Währungsfonds/Internationalen Währungsfonds",
    it: "FMI/Fondo monetario internazionale",
  },
  "World Bank": { es: "Banco Mundial", fr: "Banque mondiale", de: "Weltbank", it: "Banca mondiale" },
  "European Central Bank": {
    en: "ECB",
    es: "BCE/Banco Central Europeo",
    fr: "BCE/Banque centrale européenne",
    de: "EZB/Europäische Zentralbank/Europäischen Zentralbank",
    it: "BCE/Banca centrale europea",
  },
  "European Commission": {
    es: "Comisión Europea",
    fr: "Commission européenne",
    de: "EU-Kommission/Europäische Kommission/Europäischen Kommission",
    it: "Commissione europea/Commissione UE",
  },
  "European Parliament": {
    es: "Parlamento Europeo/Eurocámara",
    fr: "Parlement européen",
    de: "EU-Parlament/Europaparlament/Europäisches Parlament/Europäische Parlament/Europäischen Parlament",
    it: "Parlamento europeo/Europarlamento",
  },
  "African Union": {
    es: "Unión Africana",
    fr: "Union africaine",
    de: "Afrikanische Union/Afrikanischen Union",
    it: "Unione africana",
  },
  "International Criminal Court": {
    es: "Corte Penal Internacional/Tribunal Penal Internacional",
    fr: "Cour pénale internationale",
    de: "IStGH/Internationaler Strafgerichtshof/Internationale Strafgerichtshof/Internationalen Strafgerichtshof",
    it: "Corte penale internazionale",
  },
  "International Atomic Energy Agency": {
    en: "IAEA",
    es: "OIEA/AIEA/Organismo Internacional de Energía Atómica",
    fr: "AIEA/Agence internationale de l'énergie atomique",
    de: "IAEO/Internationale Atomenergiebehörde/Internationalen Atomenergiebehörde",
    it: "AIEA/Agenzia internazionale per l'energia atomica",
  },
  OPEC: { es: "OPEP", fr: "OPEP" },
  UNHCR: { es: "ACNUR", fr: "HCR" },
  "Red Cross": { es: "Cruz Roja", fr: "Croix-Rouge", de: "Rotes Kreuz/Rote Kreuz/Roten Kreuz", it: "Croce Rossa" },
  "White House": {
    es: "Casa Blanca",
    fr: "Maison-Blanche",
    de: "Weißes Haus/Weiße Haus/Weißen Haus",
    it: "Casa Bianca",
  },
  Pentagon: { es: "Pentágono", fr: "Pentagone", it: "Pentagono" },
  Kremlin: { de: "Kreml", it: "Cremlino" },
  "Federal Reserve": { es: "Reserva Federal", fr: "Réserve fédérale" },
  Hezbollah: { es: "Hezbolá/Hizbulá", de: "Hisbollah" },
  "Islamic State": {
    es: "Estado Islámico",
    fr: "État islamique",
    de: "Islamischer Staat/Islamische Staat/Islamischen Staat",
    it: "Stato islamico",
  },
  "Federal Bureau of Investigation": { en: "FBI" },
  "Central Intelligence Agency": { en: "CIA" },
  "National Aeronautics and Space Administration": { en: "NASA" },
  "British Broadcasting Corporation": { en: "BBC" },
  "United States Geological Survey": { en: "USGS", es: "Servicio Geológico de Estados Unidos" },
};
