import type { Seat } from '../core/game.ts';
import type { Hint } from './hints.ts';
import type { Match } from './match.ts';
import type { Room, Scene } from './scene.ts';
import type { PlayerId } from './secrets.ts';
import { actingSeat, promptOf } from './steps.ts';

/** All that decides what a match shows. None of it ever changes, so an earlier moment can be looked at again. */
export interface Standing {
  readonly match: Match;
  readonly room: Room;
  readonly hint: Hint | undefined;
}

/** Gives out scenes, and keeps the state behind them to itself. */
export class Moment {
  readonly #standing: Standing;
  readonly #onlooker: Scene;

  constructor(standing: Standing) {
    this.#standing = standing;
    this.#onlooker = this.#scene(undefined, undefined);
  }

  sceneFor(player: PlayerId | undefined): Scene {
    const me = actingSeat(this.#standing.match, player);
    return me ? this.#scene(me, this.#onlooker) : this.#onlooker;
  }

  #scene(me: Seat | undefined, onlooker: Scene | undefined): Scene {
    const { match, room, hint } = this.#standing;
    const { game, round, seats } = match;
    const prompt = me ? promptOf(match, me) : undefined;
    return {
      room,
      me,
      assists: (me && seats[me - 1]?.assists) || [],
      view: round && game.view(round.state, me ?? 'spectator', onlooker?.view),
      prompt,
      hint: prompt && hint?.prompt === prompt ? hint.move : undefined,
      onlooker,
    };
  }
}
