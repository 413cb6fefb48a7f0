// The load generator: tables that each move on their own schedule, and the timing of every move.

import { setTimeout as sleep } from "node:timers/promises";

const OPENED_AT_ONCE = 8;

export class Load {
  tables = [];
  #subject;
  #seed = 99;

  constructor(subject) {
    this.#subject = subject;
  }

  async growTo(count) {
    let wanted = count - this.tables.length;
    const open = async () => {
      while (wanted-- > 0) this.tables.push(await this.#subject.openTable());
    };
    await Promise.all(Array.from({ length: OPENED_AT_ONCE }, open));
  }

  /**
   * Each table moves every `interval` milliseconds from a random start, or with 0 as soon as all
   * four players have seen its last move. A finished game makes way for a new table.
   */
  async play({ interval, seconds = Infinity, moves = Infinity }) {
    const [began, serverCpu, ownCpu] = [now(), this.#subject.cpuSeconds(), process.cpuUsage()];
    const [end, latencies, lateness] = [began + 1000 * seconds, [], []];
    let bytes = 0;
    const keepPlaying = async (_, place) => {
      let due = began + interval * this.#random();
      for (let made = 0; made < moves && Math.max(due, now()) < end; made++, due += interval) {
        if (due > now()) await sleep(due - now());
        const [table, sent] = [this.tables[place], now()];
        table.bytes = 0;
        await table.move((choices) => choices[Math.floor(this.#random() * choices.length)]);
        latencies.push(now() - sent);
        lateness.push(interval && sent - due);
        bytes += table.bytes;
        if (table.isOver) {
          table.close();
          this.tables[place] = await this.#subject.openTable();
        }
      }
    };
    await Promise.all(this.tables.map(keepPlaying));
    const elapsed = (now() - began) / 1000;
    const cpu = this.#subject.cpuSeconds() - serverCpu;
    const { user, system } = process.cpuUsage(ownCpu);
    return {
      moves: latencies.length,
      "moves/s": latencies.length / elapsed,
      "CPU µs/move": (1e6 * cpu) / latencies.length,
      "p50 ms": percentile(latencies, 0.5),
      "p99 ms": percentile(latencies, 0.99),
      "bytes/move": bytes / latencies.length,
      "server CPU %": (100 * cpu) / elapsed,
      "generator CPU %": (user + system) / 1e4 / elapsed,
      // A generator that cannot keep up sends its moves late.
      "p99 sent late ms": percentile(lateness, 0.99),
    };
  }

  async stop() {
    for (const table of this.tables) table.close();
    await this.#subject.stop();
  }

  #random() {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed / 2147483647;
  }
}

const now = () => performance.now();

function percentile(values, share) {
  return Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1];
}
