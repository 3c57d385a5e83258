import type { Fields, Game, Seat } from '../../core/game.ts';
import type { Match } from '../model/match.ts';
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
  readonly timeout: NodeJS.Timeout;
}

/** Gives each bot that has a decision its view, and brings back its move. A move for a turn that has gone is dropped. */
export class BotTurns {
  readonly #table: Table;
  readonly #turns = new Map<Seat, Turn>();
  #match: Match | undefined;

  constructor(table: Table) {
    this.#table = table;
  }

  follow(match: Match): void {
    if (!match.seats.some((occupant) => occupant?.bot) && this.#turns.size === 0) return;
    this.#match = match;
    for (const [index, occupant] of match.seats.entries()) {
      const seat = index + 1;
      const prompt = occupant?.bot && promptOf(match, seat);
      if (prompt === this.#turns.get(seat)?.prompt) continue;
      this.#cancel(seat);
      if (prompt) this.#begin(match, seat, prompt, 0);
    }
  }

  rest(): void {
    for (const seat of this.#turns.keys()) this.#cancel(seat);
  }

  #begin(match: Match, seat: Seat, prompt: string, leastMs: number): void {
    const { game, playthrough, seats } = match;
    const view = game.view(playthrough?.state, seat);
    const level = seats[seat - 1]?.bot as string;
    // Reflexes are a bot's strength, not a pause for looking, so the pace leaves them alone.
    const ms = game.bots?.reactionMs
      ? game.bots.reactionMs(view, level, anyBelow)
      : (PAUSE_MS + anyBelow(PAUSE_SPREAD_MS)) * this.#table.pace;
    if (ms === undefined) return;
    const turn: Turn = {
      prompt,
      timeout: setTimeout(() => this.#act(seat, turn, game, view, level), Math.max(ms, leastMs)),
    };
    this.#turns.set(seat, turn);
  }

  /** In a race one prompt outlasts many moves, and a move can come too late. Either way the bot looks again. */
  async #act(seat: Seat, turn: Turn, game: Game, view: unknown, level: string): Promise<void> {
    const isCurrent = (): boolean => this.#turns.get(seat) === turn;
    let played = false;
    try {
      const move = await this.#table.think(game, view, level);
      played = isCurrent() && this.#table.play(seat, move as Fields);
    } catch (error) {
      this.#table.failed(error);
    }
    if (!isCurrent()) return;
    this.#cancel(seat);
    this.#begin(this.#match as Match, seat, turn.prompt, played ? 0 : RETRY_MS);
  }

  #cancel(seat: Seat): void {
    clearTimeout(this.#turns.get(seat)?.timeout);
    this.#turns.delete(seat);
  }
}

function anyBelow(below: number): number {
  return Math.floor(Math.random() * below);
}
