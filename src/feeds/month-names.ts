const LOCALES = "en fr de es pt it nl sv da nb fi pl cs ro hu tr el ru uk id ca".split(" ");

let months: Map<string, number> | undefined;

function plain(word: string): string {
  return word.toLowerCase().normalize("NFD").replace(/\P{L}/gu, "");
}

function namesOfMonths(): Map<string, number> {
  const names = new Map<string, number>([["mrz", 3]]);
  // With a day beside it, a month takes the case that it has in a date.
  const styles = [{ month: "long" }, { month: "long", day: "numeric" }, { month: "short", day: "numeric" }] as const;
  for (const locale of LOCALES) {
    for (const style of styles) {
      const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: "UTC" });
      for (let month = 1; month <= 12; month++) {
        const parts = format.formatToParts(Date.UTC(2001, month - 1, 15));
        const name = plain(parts.find((part) => part.type === "month")?.value ?? "");
        if (name !== "" && !names.has(name)) names.set(name, month);
      }
    }
  }
  return names;
}

const ENGLISH = "january february march april may june july august september october november december".split(" ");

/** The month, from 1, that a name or abbreviation stands for in a common European language. */
export function monthNamed(word: string): number | undefined {
  const name = plain(word);
  const english = ENGLISH.findIndex((month) => month.startsWith(name));
  if (english >= 0) return english + 1;
  months ??= namesOfMonths();
  const meant = new Set([...months].filter(([known]) => known.startsWith(name)).map(([, month]) => month));
  return months.get(name) ?? (meant.size === 1 ? [...meant][0] : undefined);
}
