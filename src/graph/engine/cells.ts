import type { GraphNode } from "../../core/changes.js";
import { CAPACITY, FAMILY_OF, type Family, SENT_BY_REFERENCE } from "../messages.js";
import { quickHash } from "../words.js";
import { addMail, decodeMail, encodeMail, Inbox, isSameMail, type Mail, sortedMail } from "./inbox.js";
import type { Bodies } from "./outboxes.js";
import { type LoadStates, stateNode } from "./step.js";

/** The unit of work: what is derived for one key depends on nothing but the messages sent to it. */
export interface Cell {
  readonly key: string;
  readonly before: Inbox;
  readonly after: Inbox;
}

/** What a full cell does not read waits in this many shards, so that adding to it never loads it all. */
const SHARDS = 256;

/** The cells of one family that one update touches. */
export class Cells {
  private readonly cells = new Map<string, Cell>();
  private readonly touched = new Set<string>();
  private undelivered = new Map<string, Mail>();
  private readonly pages = new Map<string, { readonly stored: string | undefined; readonly mail: Mail }>();
  private readonly parsed = new Map<string, unknown>();
  private readonly empty: Inbox;
  private readonly capacity: number;

  constructor(
    private readonly family: Family,
    private readonly loadStates: LoadStates,
    private readonly bodies: Bodies,
  ) {
    this.empty = new Inbox(new Map(), this.parsed, bodies);
    this.capacity = family in CAPACITY ? CAPACITY[family as keyof typeof CAPACITY] : Number.POSITIVE_INFINITY;
  }

  /** A negative count takes a message back. */
  post(key: string, line: string, count: number): void {
    const mail = this.undelivered.get(key);
    if (mail) addMail(mail, line, count);
    else this.undelivered.set(key, new Map<string, number>().set(line, count));
  }

  /** Delivers what was posted, and gives every cell changed so far, and those of `touched`. */
  async deliver(touched: readonly string[]): Promise<Cell[]> {
    const posted = this.undelivered;
    this.undelivered = new Map();
    const keys = [...touched, ...[...posted.keys()].filter((key) => posted.get(key)?.size)];
    const ids = keys.map((key) => this.idOf(key));
    await this.load(ids);
    const waiting: [id: string, line: string, count: number][] = [];
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index] as string;
      const head = this.page(ids[index] as string);
      if (!this.cells.has(key)) {
        const before = head.size > 0 ? new Inbox(new Map(head), this.parsed, this.bodies) : this.empty;
        this.cells.set(key, { key, before, after: new Inbox(head, this.parsed, this.bodies) });
      }
      const mail = index < touched.length ? undefined : posted.get(key);
      if (!mail) continue;
      if (head.size + mail.size < this.capacity) mail.forEach((count, line) => void addMail(head, line, count));
      else
        for (const [line, count] of await this.overflow(key, mail))
          waiting.push([this.shardOf(key, line), line, count]);
    }
    await this.load(waiting.map(([id]) => id));
    for (const [id, line, count] of waiting) addMail(this.page(id), line, count);

    for (const key of touched) this.touched.add(key);
    // What is added to a full cell mostly waits unread, and so changes nothing.
    const cells = [...this.cells.values()].filter(
      ({ key, before, after }) => this.touched.has(key) || !isSameMail(before.mail, after.mail),
    );
    for (const kind of SENT_BY_REFERENCE) {
      if (FAMILY_OF[kind] !== this.family) continue;
      await this.bodies.load(
        cells.flatMap(({ before, after }) => [...before.references(kind), ...after.references(kind)]),
      );
    }
    return cells;
  }

  /** Each page that changed. One that is gone has the empty string as its state. */
  changedPages(): GraphNode[] {
    const changed: GraphNode[] = [];
    this.pages.forEach(({ stored, mail }, id) => {
      const state = encodeMail(mail);
      if (state !== (stored ?? "")) changed.push(stateNode(id, state, stored === undefined));
    });
    return changed;
  }

  /** Keeps the first messages in the cell, and gives the change to those that wait. */
  private async overflow(key: string, posted: Mail): Promise<Mail> {
    const head = this.page(this.idOf(key));
    const lastRead = head.size < this.capacity ? undefined : sortedMail(head).at(-1)?.[0];
    const waiting: Mail = new Map();
    for (const [line, count] of posted)
      addMail(lastRead !== undefined && line > lastRead ? waiting : head, line, count);
    if (lastRead !== undefined && head.size < this.capacity) {
      const shards = Array.from({ length: SHARDS }, (_, shard) => this.idOf(key, shard));
      await this.load(shards);
      for (const mail of [waiting, ...shards.map((id) => this.page(id))]) {
        for (const [line, count] of mail) addMail(head, line, count);
        mail.clear();
      }
    }
    for (const [line, count] of head.size > this.capacity ? sortedMail(head).slice(this.capacity) : []) {
      head.delete(line);
      addMail(waiting, line, count);
    }
    return waiting;
  }

  private shardOf(key: string, line: string): string {
    return this.idOf(key, quickHash(line) % SHARDS);
  }

  private idOf(key: string, shard?: number): string {
    return `${this.family}${shard ?? ""} ${key}`;
  }

  private async load(ids: readonly string[]): Promise<void> {
    const missing = [...new Set(ids)].filter((id) => !this.pages.has(id));
    if (missing.length === 0) return;
    const states = await this.loadStates(missing);
    for (const id of missing) {
      const stored = states.get(id);
      this.pages.set(id, { stored, mail: decodeMail(stored) });
    }
  }

  private page(id: string): Mail {
    const page = this.pages.get(id);
    if (!page) throw new Error(`The page "${id}" was not loaded.`);
    return page.mail;
  }
}
