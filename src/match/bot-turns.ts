import type { Fields, Game, Seat } from '../core/game.ts';
import type { Match } from './match.ts';
import { seatsWhere } from './seats.ts';
import { promptOf } from './steps.ts';

/** A bot takes about as long as a brisk person, and not always the same time. */
const PAUSE_MS = 700;
const PAUSE_SPREAD_MS = 600;
const RETRY_MS = 1000;

export type Think = (game: Game, view: unknown, level: string) => Promise<unknown>;

interface Table {
  readonly pace: number;
  readonly think: Think;
  /** Makes a move, and says whether it was accepted. */
  play(seat: Seat, move: Fields): boolean;
  failed(error: unknown): void;
}

interface Turn {
  readonly prompt: string;
  timeout: NodeJS.Timeout | undefined;
}

/** Gives each bot that has a decision its view, and brings back its move. A move for a turn that has gone is dropped. */
export class BotTurns {
  readonly #table: Table;
  readonly #turns = new Map<Seat, Turn>();

  constructor(table: Table) {
    this.#table = table;
  }

  follow(match: Match): void {
    const deciding = seatsWhere(
      match.seats,
      ({ bot }, seat) => bot !== undefined && promptOf(match, seat) !== undefined,
    );
    for (const [seat, { prompt }] of this.#turns) {
      if (!deciding.includes(seat) || prompt !== promptOf(match, seat)) this.#cancel(seat);
    }
    for (const seat of deciding) {
      if (this.#turns.has(seat)) continue;
      const turn: Turn = { prompt: promptOf(match, seat) as string, timeout: undefined };
      this.#turns.set(seat, turn);
      this.#schedule(match, seat, turn, (PAUSE_MS + Math.random() * PAUSE_SPREAD_MS) * this.#table.pace);
    }
  }

  rest(): void {
    for (const seat of this.#turns.keys()) this.#cancel(seat);
  }

  #schedule(match: Match, seat: Seat, turn: Turn, ms: number): void {
    const { game, round, seats } = match;
    const isCurrent = (): boolean => this.#turns.get(seat) === turn;
    turn.timeout = setTimeout(async () => {
      try {
        const move = await this.#table.think(game, game.view(round?.state, seat), seats[seat - 1]?.bot as string);
        if (isCurrent() && this.#table.play(seat, move as Fields)) return;
      } catch (error) {
        this.#table.failed(error);
      }
      if (isCurrent()) this.#schedule(match, seat, turn, RETRY_MS);
    }, ms);
  }

  #cancel(seat: Seat): void {
    clearTimeout(this.#turns.get(seat)?.timeout);
    this.#turns.delete(seat);
  }
}
