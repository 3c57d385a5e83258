import type { Seat } from '../../core/game.ts';
import { claimBy } from '../decisions/claims.ts';
import type { Match } from '../model/match.ts';
import { actingSeat, mayStopCountdown, promptOf, runningTimer } from '../model/prompts.ts';
import { exitOf } from '../model/seating.ts';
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
    const { match } = this.#state;
    const me = actingSeat(match, player);
    if (me) return this.#scene(me, this.#onlooker);
    const asking = claimBy(match, player);
    const exit = asking ? undefined : exitOf(match, player);
    return asking || exit ? { ...this.#onlooker, asking, exit, onlooker: this.#onlooker } : this.#onlooker;
  }

  #scene(me: Seat | undefined, onlooker: Scene | undefined): Scene {
    const { match, room, hint } = this.#state;
    const { game, playthrough, seats } = match;
    const prompt = me && room.pausedAt === undefined ? promptOf(match, me) : undefined;
    return {
      room,
      me,
      assists: (me && seats[me - 1]?.assists) || [],
      loadout: me && seats[me - 1]?.loadout,
      view: playthrough && game.view(playthrough.state, me ?? 'spectator', onlooker?.view),
      prompt,
      hint: prompt && hint?.prompt === prompt ? hint.advice : undefined,
      countdown: onlooker ? onlooker.countdown : countdownOf(match),
      onlooker,
    };
  }
}

function countdownOf(match: Match): Scene['countdown'] {
  return runningTimer(match) && (mayStopCountdown(match) ? 'stoppable' : 'fixed');
}
