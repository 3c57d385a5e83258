import type { Game } from '../../core/game.ts';
import type { Log } from '../../core/log.ts';
import type { Random } from '../../core/random.ts';
import type { GameServer } from '../actor/game-server.ts';
import type { Match } from '../model/match.ts';
import { hasBegun } from '../model/play.ts';
import { Arena, type ArenaNeeds } from './arena.ts';
import { Ticker } from './ticker.ts';

/** A match that has begun may go on until this many times the limit are running. */
const ROOM_TO_FINISH = 1.25;

export interface ArenaSettings {
  readonly maxArenas: number;
  readonly random: Random;
  readonly log: Log;
}

/** The arenas of the matches that are awake, and the limit on those that run at once. */
export class Arenas {
  readonly #byServer = new WeakMap<GameServer, Arena>();
  readonly #needs: ArenaNeeds;
  readonly #most: number;
  #ticked: ((lateMs: number) => void) | undefined;

  constructor({ maxArenas, random, log }: ArenaSettings) {
    this.#needs = { ticker: new Ticker((lateMs) => this.#ticked?.(lateMs)), random, log };
    this.#most = maxArenas;
  }

  get running(): number {
    return this.#needs.ticker.size;
  }

  /** Told after each tick of each arena how long ago it was due. */
  onTick(listener: (lateMs: number) => void): void {
    this.#ticked = listener;
  }

  /** Undefined for a game of turns. */
  of(server: GameServer): Arena | undefined {
    const { simulation } = server.game;
    if (simulation && !this.#byServer.has(server))
      this.#byServer.set(server, new Arena(server, simulation, this.#needs));
    return this.#byServer.get(server);
  }

  /** Whether a new table of this game, or this match's next move, is to be refused. */
  areFull(game: Game, match?: Match): boolean {
    return (
      game.simulation !== undefined && this.running >= this.#most * (match && hasBegun(match) ? ROOM_TO_FINISH : 1)
    );
  }
}
