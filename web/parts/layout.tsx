import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";

interface HeadingProps {
  readonly title: string;
  /** That of the title, where an article gave it. */
  readonly language?: string;
  /** The kind of thing that the page is about. */
  readonly kind?: string;
  readonly children?: ComponentChildren;
}

export function Heading({ title, language, kind, children }: HeadingProps): JSX.Element {
  useEffect(() => {
    document.title = `${title} · eventloom`;
  }, [title]);
  return (
    <header class="heading">
      {kind && <p class="eyebrow">{kind}</p>}
      <h1 dir="auto" lang={language}>
        {title}
      </h1>
      {children && <p class="lede">{children}</p>}
    </header>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="section">
      <h2 class="eyebrow">{title}</h2>
      {children}
    </section>
  );
}

/** A section that lists `items`, or nothing if there are none. */
export function Listing<T>(props: {
  title: string;
  items: readonly T[];
  children: (item: T) => ComponentChildren;
}): JSX.Element | null {
  const { title, items, children } = props;
  return items.length === 0 ? null : (
    <Section title={title}>
      <ul class="listing">
        {items.map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
    </Section>
  );
}

export function Columns({ aside, children }: { aside: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <div class="columns">
      <div>{children}</div>
      <aside>{aside}</aside>
    </div>
  );
}

/** Terms and their values. One with no value is left out. */
export function Facts({ of }: { of: Readonly<Record<string, ComponentChildren>> }): JSX.Element {
  return (
    <dl class="facts">
      {Object.entries(of).map(
        ([term, value]) =>
          Boolean(value) && (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Table({
  columns,
  rows,
}: {
  columns: readonly string[];
  rows: readonly (readonly ComponentChildren[])[];
}): JSX.Element {
  return (
    <div class="table">
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
