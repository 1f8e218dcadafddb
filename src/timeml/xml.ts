const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** What XML 1.0 cannot hold even as a reference: most controls, lone surrogates, U+FFFE and U+FFFF. */
const FORBIDDEN = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** Each forbidden character becomes one U+FFFD, so that offsets into the text still hold. */
function escapeAll(text: string, special: RegExp): string {
  return text.replace(FORBIDDEN, "\uFFFD").replace(special, (mark) => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`);
}

export function escapeText(text: string): string {
  // A parser would turn a literal carriage return into a line feed, or drop it.
  return escapeAll(text, /[&<>\r]/g);
}

/** A comment that holds a value as JSON, with the "--" that would end it early escaped. */
export function jsonComment(value: unknown): string {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `<!-- ${JSON.stringify(value)
    .replace(FORBIDDEN, escaped)
    .replace(/-(?=-)/g, escaped)} -->`;
}

export type AttributeValues = Readonly<Record<string, string | undefined>>;

/** `content` is XML already. Attributes with no value are left out. */
export function element(name: string, attributes: AttributeValues, content?: string): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? "" : ` ${key}="${escapeAll(value, /[&<>"\t\n\r]/g)}"`))
    .join("");
  return content === undefined ? `<${name}${written}/>` : `<${name}${written}>${content}</${name}>`;
}
