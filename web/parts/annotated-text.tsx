import type { JSX } from "preact";
import type { Span } from "../../src/core/article.js";

export interface Annotation extends Span {
  readonly kind: "event" | "time" | "name";
  readonly title: string;
  /** Further classes, such as an event's factuality. */
  readonly style?: string;
  readonly href?: string;
  readonly selected?: boolean;
}

interface Run extends Span {
  readonly annotation?: Annotation;
}

/** Cuts the text wherever its annotation changes. Where several overlap, the last in the list shows. */
function runsOf(length: number, annotations: readonly Annotation[]): Run[] {
  const owners = new Array<Annotation | undefined>(length).fill(undefined);
  for (const annotation of annotations) owners.fill(annotation, annotation.start, annotation.end);
  const runs: Run[] = [];
  for (let [start, end] = [0, 1]; end <= length; end++) {
    if (end < length && owners[end] === owners[start]) continue;
    runs.push({ start, end, annotation: owners[start] });
    start = end;
  }
  return runs;
}

export function AnnotatedText({
  text,
  language,
  annotations,
}: {
  text: string;
  language: string;
  annotations: readonly Annotation[];
}): JSX.Element {
  return (
    <div class="card reading">
      <ul class="legend" aria-label="Legend">
        <li>
          <span class="marked event">event</span>
        </li>
        <li>
          <span class="marked event planned">planned or possible</span>
        </li>
        <li>
          <span class="marked event negated">did not happen</span>
        </li>
        <li>
          <span class="marked time">time</span>
        </li>
        <li>
          <span class="marked name">name</span>
        </li>
      </ul>
      <div class="prose" dir="auto" lang={language}>
        {runsOf(text.length, annotations).map(({ start, end, annotation }) => {
          if (!annotation) return text.slice(start, end);
          const { kind, title, style = "", href, selected } = annotation;
          const Tag = href ? "a" : "span";
          return (
            <Tag key={start} class={`marked ${kind} ${style}`} title={title} href={href} aria-current={selected}>
              {text.slice(start, end)}
            </Tag>
          );
        })}
      </div>
    </div>
  );
}
