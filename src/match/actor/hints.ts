import type { Advice } from '../../core/coach.ts';
import type { Game, Seat } from '../../core/game.ts';
import { accept, type Result, refuse } from '../../core/result.ts';
import type { Match } from '../model/match.ts';
import { promptOf } from '../model/prompts.ts';
import { people } from '../model/seats.ts';

/** Undefined when the coach has no time. */
export type Advise = (game: Game, view: unknown) => Promise<Advice | undefined>;

/** A hint would be unfair to another person, even to one whose seat a bot is holding. */
export function isCoached({ game, seats, arrangement }: Match): boolean {
  return game.coach !== undefined && people(seats).length === 1 && !game.arrangements?.isScripted(arrangement);
}

export interface Hint {
  readonly prompt: string;
  /** Undefined while it is being worked out. */
  readonly advice?: Advice | 'busy';
}

/** The coach's advice to the one person at a table of bots. It is worked out once for each decision. */
export class Hints {
  readonly #advise: Advise;
  #latest: Hint | undefined;

  constructor(advise: Advise) {
    this.#advise = advise;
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
    if (this.#latest?.prompt === prompt && this.#latest.advice !== 'busy') return accept(Promise.resolve());
    const hint = { prompt };
    this.#latest = hint;
    const thought = this.#advise(game, game.view(playthrough?.state, seat));
    return accept(
      thought.then(
        (advice) => {
          if (this.#latest === hint) this.#latest = { prompt, advice: advice ?? 'busy' };
        },
        (error: unknown) => {
          if (this.#latest === hint) this.#latest = undefined;
          throw error;
        },
      ),
    );
  }
}
