import { andThen } from '../../core/eventually.ts';
import type { Fields, Motion, Pilot, Simulation } from '../../core/game.ts';
import type { Log } from '../../core/log.ts';
import { type Random, seeded } from '../../core/random.ts';
import { type Snapshot, TICKS_A_SECOND } from '../../core/ticks.ts';
import type { GameServer } from '../actor/game-server.ts';
import type { Playthrough } from '../model/match.ts';
import { seatOf, seatsBeside, seatsWhere } from '../model/seats.ts';
import { type Page, Post, snapshotBytes } from './post.ts';
import { clock, type Ticker, type Ticking } from './ticker.ts';

// docs/limits.md states each of these.
/** Ticks from one snapshot to the next. */
const GAPS = { player: 2, spectator: 4 };
/** Large snapshots come less often, which keeps a player under 10 kB a second. */
const BYTES_A_TICK = 150;
/** A crowd gets fewer snapshots each, and costs no more. */
const SPECTATORS_A_TICK = 2;

export interface ArenaNeeds {
  readonly ticker: Ticker;
  readonly random: Random;
  readonly log: Log;
}

interface Round {
  readonly playthroughId: string;
  readonly number: number;
  /** In seat order. */
  readonly pilots: readonly (Pilot | undefined)[];
  world: unknown;
  result?: Fields | undefined;
  /** When the result is next handed to the match, which may have failed to store it. */
  reportAt: number;
}

/** Runs a match's simulation beside its actor. It reads from the match when to run, and tells it how each round ended. */
export class Arena implements Ticking {
  readonly #server: GameServer;
  readonly #simulation: Simulation;
  readonly #needs: ArenaNeeds;
  readonly #players = new Set<Post>();
  /** The one that has waited longest comes first. */
  readonly #spectators = new Set<Post>();
  #round: Round | undefined;
  #motion: Motion = 'still';
  #tick = 0;

  constructor(server: GameServer, simulation: Simulation, needs: ArenaNeeds) {
    this.#server = server;
    this.#simulation = simulation;
    this.#needs = needs;
  }

  postFor(page: Page): Post {
    return new Post(page, this.#simulation.keysBelow);
  }

  /** Called for each page whenever the match shows it something, the first time included. */
  follow(post: Post): void {
    const { seats, playthrough } = this.#server.match;
    const first = seatOf(seats, post.page.player);
    post.seats = first ? seatsBeside(seats, first) : [];
    const [own, other] = post.seats.length > 0 ? [this.#players, this.#spectators] : [this.#spectators, this.#players];
    // A socket that has died unnoticed must not go on driving the craft of a page that has reconnected.
    if (!own.has(post)) for (const each of this.#players) if (each.page.player === post.page.player) each.release();
    own.add(post);
    other.delete(post);
    this.#round = playthrough && this.#roundOf(playthrough);
    // An absence stops the world even if the pause could not be stored.
    const isAttended = playthrough && this.#players.size > 0 && this.#server.attendance.away.length === 0;
    this.#setMotion(isAttended ? this.#simulation.motion(playthrough.state) : 'still');
    const shown = `${this.#round?.playthroughId} ${this.#round?.number} ${this.#motion}`;
    if (this.#round && shown !== post.shown) post.show(this.#snapshot(this.#round));
    post.shown = shown;
  }

  leave(post: Post): void {
    this.#spectators.delete(post);
    this.#players.delete(post);
    if (this.#players.size === 0) this.#setMotion('still');
  }

  tick(tick: number): void {
    const round = this.#round as Round;
    this.#tick = tick;
    try {
      if (this.#motion === 'moving' && !round.result) this.#step(round);
      this.#broadcast(round);
      if (round.result && tick >= round.reportAt) this.#report(round, round.result);
    } catch (error) {
      this.#needs.log.error({ err: error, code: this.#server.code }, 'arena failed');
      this.#round = undefined;
      this.#setMotion('still');
      void this.#server.report({ type: 'pause', away: seatsWhere(this.#server.match.seats, () => true) });
    }
  }

  /** The world of a round that is under way outlasts pauses, but not the process. */
  #roundOf({ id, state }: Playthrough): Round {
    const number = this.#simulation.round(state);
    if (this.#round?.playthroughId === id && this.#round.number === number) return this.#round;
    const pilots = this.#server.match.seats.map((occupant, index) =>
      occupant?.bot ? this.#simulation.pilot(index + 1, occupant.bot, seeded(this.#needs.random(2 ** 31))) : undefined,
    );
    return { playthroughId: id, number, pilots, world: this.#simulation.begin(state), reportAt: 0 };
  }

  #setMotion(motion: Motion): void {
    if (this.#motion === 'still') this.#tick = Math.floor(clock());
    this.#motion = motion;
    if (motion === 'still') this.#needs.ticker.delete(this);
    else this.#needs.ticker.add(this);
  }

  /** A seat that is open in two tabs has the keys of both. */
  #step(round: Round): void {
    const keys = round.pilots.map((pilot) => pilot?.keys(round.world) ?? 0);
    for (const post of this.#players) {
      const held = post.keysAt(this.#tick);
      post.seats.forEach((seat, index) => {
        keys[seat - 1] = (keys[seat - 1] ?? 0) | (held[index] ?? 0);
      });
    }
    round.world = this.#simulation.step(round.world, keys);
    round.result = this.#simulation.result(round.world);
  }

  #broadcast(round: Round): void {
    let snapshot: Omit<Snapshot, 'offset'> | undefined;
    const show = (post: Post, gap: number): void => {
      snapshot ??= this.#snapshot(round);
      post.dueAt = this.#tick + Math.max(gap, Math.ceil(snapshotBytes(snapshot.world) / BYTES_A_TICK));
      post.show(snapshot);
    };
    for (const post of this.#players) if (post.dueAt <= this.#tick) show(post, GAPS.player);
    for (let shown = 0; shown < SPECTATORS_A_TICK; shown++) {
      const [post] = this.#spectators;
      if (!post || post.dueAt > this.#tick) break;
      show(post, GAPS.spectator);
      this.#spectators.delete(post);
      this.#spectators.add(post);
    }
  }

  #snapshot({ world, result }: Round): Omit<Snapshot, 'offset'> {
    return { tick: this.#tick, isMoving: this.#motion === 'moving' && !result, world: this.#simulation.encode(world) };
  }

  #report(round: Round, result: Fields): void {
    round.reportAt = Infinity;
    void andThen(this.#server.report({ type: 'round', round: round.number, result }), () => {
      round.reportAt = this.#tick + TICKS_A_SECOND;
    });
  }
}
