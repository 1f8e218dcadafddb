import { compareText } from "../collections.js";
import { type Kind, type Messages, SENT_BY_REFERENCE } from "../messages.js";
import type { Bodies, Reference } from "./outboxes.js";

/** Messages, each as the line `KIND JSON`, with how many times it was sent. */
export type Mail = Map<string, number>;

export function toLine(kind: Kind, json: string): string {
  return `${kind} ${json}`;
}

export function addMail(mail: Mail, line: string, count: number): void {
  const total = (mail.get(line) ?? 0) + count;
  if (total === 0) mail.delete(line);
  else mail.set(line, total);
}

export function isSameMail(a: Mail, b: Mail): boolean {
  if (a.size !== b.size) return false;
  for (const [line, count] of a) if (b.get(line) !== count) return false;
  return true;
}

export function sortedMail(mail: Iterable<[string, number]>): [line: string, count: number][] {
  return [...mail].sort((a, b) => compareText(a[0], b[0]));
}

export function encodeMail(mail: Mail): string {
  return [...mail.keys()]
    .sort()
    .map((line) => `${mail.get(line)} ${line}`)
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
  /** `parsed` is shared by the inboxes of a family, since many hold the same lines. */
  constructor(
    readonly mail: Mail,
    private readonly parsed: Map<string, unknown>,
    private readonly bodies: Bodies,
  ) {}

  counted<K extends Kind>(kind: K): [body: Messages[K], count: number][] {
    return this.linesOf(kind).map((line) => [this.bodyOf(kind, line), this.mail.get(line) ?? 0]);
  }

  all<K extends Kind>(kind: K): Messages[K][] {
    return this.linesOf(kind).map((line) => this.bodyOf(kind, line));
  }

  /** Their bodies must be loaded before the inbox is read. */
  references(kind: Kind): Reference[] {
    return this.linesOf(kind).map((line) => this.parse(kind, line) as Reference);
  }

  private linesOf(kind: Kind): string[] {
    return [...this.mail.keys()].filter((line) => line[kind.length] === " " && line.startsWith(kind)).sort();
  }

  private bodyOf<K extends Kind>(kind: K, line: string): Messages[K] {
    const sent = this.parse(kind, line);
    return (SENT_BY_REFERENCE.has(kind) ? this.bodies.get(sent as Reference) : sent) as Messages[K];
  }

  private parse(kind: Kind, line: string): unknown {
    if (!this.parsed.has(line)) this.parsed.set(line, JSON.parse(line.slice(kind.length + 1)));
    return this.parsed.get(line);
  }
}
