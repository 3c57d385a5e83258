import type { Seat } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { Match } from '../model/match.ts';
import { promptOf } from '../model/prompts.ts';
import { people } from '../model/seats.ts';
import type { Think } from './bot-turns.ts';

/** A hint would be unfair to another person, even to one whose seat a bot is holding. */
export function isCoached({ game, seats, arrangement }: Match): boolean {
  return game.coach !== undefined && people(seats).length === 1 && !game.arrangements?.isScripted(arrangement);
}

export interface Hint {
  readonly prompt: string;
  /** Undefined while it is being worked out. */
  readonly move?: unknown;
}

/** The strongest bot's move for the one person at a table of bots. It is worked out once for each decision. */
export class Hints {
  readonly #think: Think;
  #latest: Hint | undefined;

  constructor(think: Think) {
    this.#think = think;
  }

  get latest(): Hint | undefined {
    return this.#latest;
  }

  /** The promise settles once the hint is there to be shown. */
  ask(match: Match, seat: Seat): Result<Promise<void>, 'no-hints' | 'nothing-to-hint'> {
    const { game, playthrough } = match;
    const prompt = promptOf(match, seat);
    if (!isCoached(match)) return refuse('no-hints');
    if (!prompt) return refuse('nothing-to-hint');
    if (this.#latest?.prompt === prompt) return accept(Promise.resolve());
    const hint = { prompt };
    this.#latest = hint;
    const thought = this.#think(game, game.view(playthrough?.state, seat), game.bots?.levels.at(-1) as string);
    return accept(
      thought.then(
        (move) => {
          if (this.#latest === hint) this.#latest = { prompt, move };
        },
        (error: unknown) => {
          if (this.#latest === hint) this.#latest = undefined;
          throw error;
        },
      ),
    );
  }
}
