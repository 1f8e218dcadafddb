import { hash } from "node:crypto";
import type { GraphNode } from "../../core/changes.js";
import type { Ordered } from "../messages.js";
import { type LoadStates, stateNode } from "./step.js";

/** Stands for a message in a cell's mail. Its day comes first, so that references sort as their messages do. */
export type Reference = readonly [published: string, sender: string, digest: string];

const DIGEST_LENGTH = 11;

/** The large messages of one cell, each stored once however many cells it is sent to. */
export class Outbox {
  private readonly references = new Map<Ordered, string>();
  readonly bodies = new Map<string, string>();

  constructor(private readonly sender: string) {}

  /** Gives the JSON of its `Reference`. */
  add(body: Ordered): string {
    let reference = this.references.get(body);
    if (reference === undefined) {
      const json = JSON.stringify(body);
      const digest = hash("sha1", json, "base64").slice(0, DIGEST_LENGTH);
      reference = JSON.stringify([body.order.split(" ", 1)[0], this.sender, digest]);
      this.references.set(body, reference);
      this.bodies.set(digest, json);
    }
    return reference;
  }

  toNode(): GraphNode {
    const lines = [...this.bodies].map(([digest, json]) => digest + json);
    return stateNode(idOf(this.sender), lines.join("\n"), true);
  }
}

/** The bodies of the references that one update meets, by their digests. */
export class Bodies {
  private readonly texts = new Map<string, string>();
  private readonly parsed = new Map<string, unknown>();

  constructor(private readonly loadStates: LoadStates) {}

  include({ bodies }: Outbox): void {
    for (const [digest, json] of bodies) this.texts.set(digest, json);
  }

  async load(references: readonly Reference[]): Promise<void> {
    const senders = new Set(references.filter(([, , digest]) => !this.texts.has(digest)).map(([, sender]) => sender));
    if (senders.size === 0) return;
    for (const state of (await this.loadStates([...senders].map(idOf))).values()) {
      for (const line of state.split("\n")) {
        this.texts.set(line.slice(0, DIGEST_LENGTH), line.slice(DIGEST_LENGTH));
      }
    }
  }

  get([, sender, digest]: Reference): unknown {
    let body = this.parsed.get(digest);
    if (body === undefined) {
      const json = this.texts.get(digest);
      if (json === undefined)
        throw new Error(`The working state for "${sender}" is damaged. Run \`eventloom rebuild\`.`);
      body = JSON.parse(json);
      this.parsed.set(digest, body);
    }
    return body;
  }
}

function idOf(sender: string): string {
  return `outbox ${sender}`;
}
