import type { Seat } from '../../core/game.ts';
import type { Match } from '../model/match.ts';
import { actingSeat, promptOf } from '../model/prompts.ts';
import type { PlayerId } from '../secrets.ts';
import type { Hint } from './hints.ts';
import type { Room, Scene } from './scene.ts';

/** All that decides what a match shows. None of it ever changes, so an earlier moment can be looked at again. */
export interface TableState {
  readonly match: Match;
  readonly room: Room;
  readonly hint: Hint | undefined;
}

/** Gives out scenes, and keeps the state behind them to itself. */
export class Scenes {
  readonly #state: TableState;
  #onlooker: Scene | undefined;

  constructor(state: TableState) {
    this.#state = state;
  }

  /** The game's `view` runs only here, so a throw in it reaches the page that asked and nothing else. */
  sceneFor(player: PlayerId | undefined): Scene {
    this.#onlooker ??= this.#scene(undefined, undefined);
    const me = actingSeat(this.#state.match, player);
    return me ? this.#scene(me, this.#onlooker) : this.#onlooker;
  }

  #scene(me: Seat | undefined, onlooker: Scene | undefined): Scene {
    const { match, room, hint } = this.#state;
    const { game, playthrough, seats } = match;
    const prompt = me ? promptOf(match, me) : undefined;
    return {
      room,
      me,
      assists: (me && seats[me - 1]?.assists) || [],
      view: playthrough && game.view(playthrough.state, me ?? 'spectator', onlooker?.view),
      prompt,
      hint: prompt && hint?.prompt === prompt ? hint.move : undefined,
      onlooker,
    };
  }
}
