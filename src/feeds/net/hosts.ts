import { setTimeout as sleep } from "node:timers/promises";

/** For each host, a time before which it is to be left alone. Times that have passed are forgotten. */
class HostTimes {
  private readonly times = new Map<string, number>();

  get(host: string): number {
    return Math.max(this.times.get(host) ?? 0, Date.now());
  }

  set(host: string, time: number): void {
    for (const [other, until] of this.times) if (until < Date.now()) this.times.delete(other);
    this.times.set(host, time);
  }
}

// Shared by the whole process, since several feeds may lead to one host.
const nextTurns = new HostTimes();
const pauses = new HostTimes();

/** The time at which a request may go to the host. The next one is kept `delayMs` behind it. */
export function bookTurn(host: string, delayMs: number): number {
  const turn = nextTurns.get(host);
  nextTurns.set(host, turn + delayMs);
  return turn;
}

export async function takeTurn(host: string, delayMs: number, signal: AbortSignal | undefined): Promise<void> {
  const turn = bookTurn(host, delayMs);
  if (turn > Date.now()) await sleep(turn - Date.now(), undefined, { signal });
}

export function pauseHost(host: string, durationMs: number): void {
  pauses.set(host, Date.now() + durationMs);
}

export function isPaused(host: string): boolean {
  return pauses.get(host) > Date.now();
}
