import { compareText } from "../collections.js";
import type { Kind, Messages } from "../messages.js";

/** Messages, each as the line `KIND JSON`, with how many times it was sent. */
export type Mail = Map<string, number>;

export function toLine<K extends Kind>(kind: K, body: Messages[K]): string {
  return `${kind} ${JSON.stringify(body)}`;
}

export function addMail(mail: Mail, line: string, count: number): void {
  const total = (mail.get(line) ?? 0) + count;
  if (total === 0) mail.delete(line);
  else mail.set(line, total);
}

export function sortedMail(mail: Iterable<[string, number]>): [line: string, count: number][] {
  return [...mail].sort((a, b) => compareText(a[0], b[0]));
}

export function encodeMail(mail: Mail): string {
  return sortedMail(mail)
    .map(([line, count]) => `${count} ${line}`)
    .join("\n");
}

export function decodeMail(state: string | undefined): Mail {
  const mail: Mail = new Map();
  for (const entry of state ? state.split("\n") : []) {
    const space = entry.indexOf(" ");
    mail.set(entry.slice(space + 1), Number(entry.slice(0, space)));
  }
  return mail;
}

/** A cell's messages, in an order that does not depend on when they came. */
export class Inbox {
  /** `parsed` is shared by a cell's old and new inbox, which mostly hold the same lines. */
  constructor(
    readonly mail: Mail,
    private readonly parsed: Map<string, unknown>,
  ) {}

  counted<K extends Kind>(kind: K): [body: Messages[K], count: number][] {
    const prefix = `${kind} `;
    const lines: [string, number][] = [];
    for (const entry of this.mail) if (entry[0].startsWith(prefix)) lines.push(entry);
    return sortedMail(lines).map(([line, count]) => {
      if (!this.parsed.has(line)) this.parsed.set(line, JSON.parse(line.slice(prefix.length)));
      return [this.parsed.get(line) as Messages[K], count];
    });
  }

  all<K extends Kind>(kind: K): Messages[K][] {
    return this.counted(kind).map(([body]) => body);
  }
}
