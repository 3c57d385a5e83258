import type { Server } from '../driver/server.ts';
import { cpuMicroseconds } from '../peers/meters.ts';

const ACCEPTED = 'lora_move_latency_seconds_count';

/** A table that is kept waiting in a summary must still be there when its turn comes. */
export const UNHURRIED = ['--pace', '1000'];

/** Adds up the server's CPU time and accepted moves over separate spells of play. */
export class Cost {
  readonly #server: Server;
  #microseconds = 0;
  #moves = 0;

  constructor(server: Server) {
    this.#server = server;
  }

  get aMove(): number {
    return this.#microseconds / this.#moves;
  }

  async during(play: () => Promise<void>): Promise<void> {
    const accepted = await this.#server.metric(ACCEPTED);
    const before = cpuMicroseconds(this.#server);
    await play();
    this.#microseconds += cpuMicroseconds(this.#server) - before;
    this.#moves += (await this.#server.metric(ACCEPTED)) - accepted;
  }

  toString(): string {
    return `${this.aMove.toFixed(0)} µs, over ${this.#moves} moves`;
  }
}
