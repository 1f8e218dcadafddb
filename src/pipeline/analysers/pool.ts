import { availableParallelism, totalmem } from "node:os";
import type { Analysis } from "../../core/analysis.js";
import type { Article } from "../../core/article.js";
import { EventloomError, InputError } from "../../core/errors.js";
import type { Window } from "../streams.js";
import { AnalyserProcess } from "./analyser-process.js";
import type { Reply, Request } from "./protocol.js";

export interface AnalyserOptions {
  /** A model's folder. It reads the languages that its card names, and the models in the package read the rest. */
  readonly model?: string;
  /** The most processes to analyse in; by default, one a core. */
  readonly analysers?: number;
}

interface Task {
  request: Request;
  readonly resolve: (analysis: Analysis) => void;
  readonly reject: (error: Error) => void;
  crashes: number;
}

/**
 * The work, in characters, that must have had to queue before another process is started: about what one gets through
 * while another starts. It may pile up at once, or come from a few callers who keep overlapping.
 */
const BACKLOG = 12_000;
/** What each holds once all are started, which keeps it busy while the parent is blocked in a write. */
const FULL_BACKLOG = 100_000;
const COST_OF_AN_ARTICLE = 300;
const CRASHES_ALLOWED = 2;
const BYTES_PER_PROCESS = 512 * 2 ** 20;

function defaultSize(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_PER_PROCESS)));
}

export function workOf({ text }: Pick<Article, "text">): number {
  return text.length + COST_OF_AN_ARTICLE;
}

function loadOf(analyser: AnalyserProcess<Task>): number {
  return analyser.tasks.reduce((sum, task) => sum + workOf(task.request.article), 0);
}

/**
 * Analyses articles in single-threaded processes, which start only as work piles up. They are processes and not
 * threads so that a crash in native code costs one retry, and a long article never holds up the caller's event loop.
 */
export class AnalyserPool {
  readonly size: number;
  private readonly processes = new Set<AnalyserProcess<Task>>();
  private readonly waiting: Task[] = [];
  private queuedSinceStart = 0;
  private closed = false;

  constructor(private readonly options: AnalyserOptions = {}) {
    this.size = options.analysers ?? defaultSize();
  }

  /** How much work a caller who takes results in order should have under way for no process to fall idle. */
  get window(): Window {
    return { items: this.size * 2, work: this.size * 2 * FULL_BACKLOG };
  }

  /** Starts the first process ahead of its work, for a caller who knows that there will be some. */
  warm(): void {
    if (!this.closed && this.processes.size === 0) this.start();
  }

  /** Rejects with an `InputError` if the article is at fault. */
  analyze(article: Article, allPairs = false): Promise<Analysis> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ request: { article, allPairs }, resolve, reject, crashes: 0 });
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    this.dispatch();
    await Promise.all([...this.processes].map((analyser) => analyser.kill()));
  }

  private dispatch(): void {
    for (let task = this.waiting[0]; task !== undefined; task = this.waiting[0]) {
      if (this.closed) {
        task.reject(new EventloomError("The analysers were closed."));
      } else {
        const analyser = this.withRoom();
        if (analyser === undefined) return;
        if (analyser.tasks.length > 0) this.queuedSinceStart += workOf(task.request.article);
        analyser.give(task);
      }
      this.waiting.shift();
    }
  }

  private withRoom(): AnalyserProcess<Task> | undefined {
    const [idlest] = [...this.processes].sort((a, b) => loadOf(a) - loadOf(b));
    if (idlest === undefined) return this.start();
    const load = loadOf(idlest);
    if (load > 0 && Math.max(load, this.queuedSinceStart) >= BACKLOG && this.processes.size < this.size)
      return this.start();
    return load < FULL_BACKLOG ? idlest : undefined;
  }

  private start(): AnalyserProcess<Task> {
    const analyser: AnalyserProcess<Task> = new AnalyserProcess<Task>(this.options.model, {
      onReply: (task, reply) => {
        settle(task, reply);
        this.dispatch();
      },
      onDeath: (unanswered, cause) => {
        this.processes.delete(analyser);
        this.waiting.unshift(...worthRetrying(unanswered, cause));
        this.dispatch();
      },
    });
    this.processes.add(analyser);
    this.queuedSinceStart = 0;
    return analyser;
  }
}

function blame(task: Task, reason: string): void {
  task.reject(new InputError(`article ${task.request.article.id}`, reason));
}

function settle(task: Task, reply: Reply): void {
  if (reply.kind === "analysis") task.resolve(reply.analysis);
  else if (reply.kind === "bad-input") blame(task, reply.reason);
  else task.reject(new EventloomError(reply.message));
}

/** Fails the task that a process died on, if it has been the death of too many. */
function worthRetrying(unanswered: readonly Task[], cause: string): readonly Task[] {
  for (const task of unanswered) task.request = { ...task.request, suspect: true };
  const [suspect, ...innocent] = unanswered;
  if (suspect === undefined || ++suspect.crashes <= CRASHES_ALLOWED) return unanswered;
  blame(suspect, `${suspect.crashes} analyser processes died on it (${cause}).`);
  return innocent;
}
