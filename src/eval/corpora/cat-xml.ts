import { DomUtils, parseDocument } from "htmlparser2";

/** A tag of the CAT annotation format: a mention on tokens, or a relation between mentions. */
export interface CatTag {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly tokens: readonly string[];
  readonly sources: readonly string[];
  readonly targets: readonly string[];
}

export interface CatDocument {
  readonly sentences: readonly (readonly { readonly id: string; readonly text: string }[])[];
  readonly tags: readonly CatTag[];
}

export function parseCat(xml: string): CatDocument {
  const elements = DomUtils.findAll(() => true, parseDocument(xml, { xmlMode: true }).children);
  const sentences = new Map<string | undefined, { id: string; text: string }[]>();
  const tags: CatTag[] = [];
  const idOf = ({ attribs }: (typeof elements)[number]): string => attribs.id ?? attribs.t_id ?? attribs.m_id ?? "";
  for (const element of elements) {
    if (element.name === "token") {
      const sentence = sentences.get(element.attribs.sentence) ?? [];
      sentences.set(element.attribs.sentence, [
        ...sentence,
        { id: idOf(element), text: DomUtils.textContent(element) },
      ]);
    } else if (/^[A-Z][A-Z_3-]+$/.test(element.name)) {
      const ids = (name: string): string[] => DomUtils.getElementsByTagName(name, element).map(idOf);
      const attributes = { ...element.attribs, id: idOf(element) };
      tags.push({
        name: element.name,
        attributes,
        tokens: ids("token_anchor"),
        sources: ids("source"),
        targets: ids("target"),
      });
    }
  }
  return { sentences: [...sentences.values()], tags };
}
