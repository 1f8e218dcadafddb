import { pause } from "../../src/core/waiting.js";
import { CliProcess } from "../cli-process.js";

const RESTART_AFTER_MS = 500;
const FAILED_STARTS_ALLOWED = 3;

/** A worker that is started again whenever it ends, as an operator's supervisor would. */
export class Supervised {
  private current: CliProcess;
  private wanted = true;
  private readonly supervision: Promise<void>;

  constructor(private readonly args: readonly string[]) {
    this.current = new CliProcess(args);
    this.supervision = this.supervise();
  }

  async started(): Promise<void> {
    // It exits at its start while the store is down, and its successor is then the one to wait for.
    const failed = new Set<CliProcess>();
    while (!(this.current.running && this.current.stderr.includes('"started"'))) {
      if (!this.current.running) failed.add(this.current);
      if (failed.size > FAILED_STARTS_ALLOWED) throw new Error(`A worker does not start:\n${this.current.stderr}`);
      await pause(100);
    }
  }

  async kill(): Promise<void> {
    await this.current.stop("SIGKILL");
  }

  killChildren(): Promise<void> {
    return this.current.signalChildren("SIGKILL");
  }

  async stop(): Promise<void> {
    this.wanted = false;
    await this.current.stop();
    await this.supervision;
  }

  private async supervise(): Promise<void> {
    for (;;) {
      await this.current.ended;
      await pause(RESTART_AFTER_MS);
      if (!this.wanted) return;
      this.current = new CliProcess(this.args);
    }
  }
}
