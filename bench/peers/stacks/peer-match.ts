import type { Random } from '../../../src/core/random.ts';
import type { Match } from '../stack.ts';

export type Move = { readonly event: 'play_card'; readonly card: string } | { readonly event: 'pass' | 'ready' };

/** One player's connection to a peer. */
export interface Client {
  /** How many moves the state that it last received has had. */
  moves: number;
  onChange: () => void;
  /** Undefined unless this player has a decision. */
  choose(random: Random): Move | undefined;
  send(move: Move): void;
}

export interface Situation {
  readonly seat: number;
  readonly turn: number;
  readonly ready: boolean;
  readonly legal: string;
}

/** As Lora's own driver does: any legal card, and Ready from one player after another. */
export function chooseMove({ seat, turn, ready, legal }: Situation, random: Random): Move | undefined {
  if (turn === 0) return ready ? undefined : { event: 'ready' };
  if (turn !== seat) return undefined;
  if (legal === '') return { event: 'pass' };
  const at = 2 * random(legal.length / 2);
  return { event: 'play_card', card: legal.slice(at, at + 2) };
}

/** Four clients who make one move at a time, and time it to the last of them. */
export class PeerMatch implements Match {
  readonly #clients: readonly Client[];
  readonly #random: Random;
  #moves = 0;
  #land: (() => void) | undefined;

  constructor(clients: readonly Client[], random: Random) {
    this.#clients = clients;
    this.#random = random;
    for (const client of clients) client.onChange = () => this.#see();
  }

  get isWaiting(): boolean {
    return this.#land !== undefined;
  }

  move(): Promise<number> {
    for (const client of this.#clients) {
      const move = client.choose(this.#random);
      if (!move) continue;
      this.#moves++;
      return new Promise((resolve) => {
        const sentAt = performance.now();
        this.#land = () => resolve(performance.now() - sentAt);
        client.send(move);
      });
    }
    throw new Error('Nobody has a decision');
  }

  #see(): void {
    if (this.#clients.some(({ moves }) => moves !== this.#moves)) return;
    this.#land?.();
    this.#land = undefined;
  }
}
