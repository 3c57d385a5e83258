import { decodeSnapshot, type Input, TICK_MS } from '../../../core/ticks.ts';
import { CRAFT_RADIUS, type Craft, KEYS } from '../sim/craft.ts';
import type { Shot } from '../sim/shots.ts';
import { between, turnBetween } from '../sim/tiles.ts';
import { decodeWorld } from '../sim/wire.ts';
import { step, type World } from '../sim/world.ts';
import { craftBetween, moved, Timeline } from './blend.ts';
import { Estimate } from './estimate.ts';
import { KeyLog } from './key-log.ts';

// Times are in ticks.
const MARGIN = 0.5;
/** Over a silent link the picture stops, rather than show a long stretch that never happened. */
const MOST_PREDICTED = 40;
const SNAPSHOTS_KEPT = 24;
/** A correction shrinks to about a third in this time. */
const CORRECTION_TICKS = 6;
/** A longer one is a jump, and is shown as one. */
const MOST_SMOOTHED = 5 * CRAFT_RADIUS;
/** The other craft's shot leaves it where it is drawn, and takes this long to catch up with my own craft's time. */
const SHOT_CATCH_UP = 20;

const BOTH = [0, 1] as const;

interface Known {
  readonly tick: number;
  readonly isMoving: boolean;
  readonly world: World;
}

/** From where a craft truly is to where it was being drawn, as of `at`. */
interface Correction {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly at: number;
}

const NONE: Correction = { x: 0, y: 0, angle: 0, at: 0 };

/**
 * What a page draws, for as long as one socket lasts. Its own craft is ahead of the server by the time that a key takes
 * to get there. The other is drawn between the snapshots that have come. Nothing here counts frames, so neither a
 * screen's rate nor a hidden tab changes anything.
 */
export class Prediction {
  readonly #seats: readonly number[];
  readonly #keys: KeyLog;
  readonly #lead = new Estimate(24);
  readonly #lag = new Estimate(45);
  readonly #known: Known[] = [];
  readonly #corrections = [NONE, NONE];
  #offset = Number.NaN;

  /** `seats` are the page's own. `send` is not called for a spectator. */
  constructor(seats: readonly number[], send: (input: Input) => void) {
    this.#seats = seats;
    this.#keys = new KeyLog((input) => seats.length > 0 && send(input));
    this.#keys.press(seats.map(() => 0));
  }

  /** The server's latest word. */
  get confirmed(): World | undefined {
    return this.#known.at(-1)?.world;
  }

  /** Returns how far the snapshot moved the page's own craft. */
  receive(bytes: ArrayBuffer, nowMs: number): number {
    const now = nowMs / TICK_MS;
    const { tick, isMoving, offset, world: numbers } = decodeSnapshot(bytes);
    const [last, world] = [this.#known.at(-1), decodeWorld(numbers)];
    const before = last && world.tick >= last.world.tick && world.tick > 0 ? this.#ownCrafts(now) : undefined;
    if (!before || !last?.isMoving || !isMoving) this.#known.length = 0;
    if (this.#known.push({ tick, isMoving, world }) > SNAPSHOTS_KEPT) this.#known.shift();
    // To be drawn between two snapshots, a craft must lag by the wait for the later one.
    if (last?.isMoving && isMoving) this.#lag.add(now - last.tick);
    else if (isMoving || !this.#lag.isKnown) this.#lag.add(now - tick);
    if (!Number.isNaN(offset) && offset !== this.#offset) this.#lead.add(offset);
    this.#offset = offset;
    this.#keys.forgetBefore(tick);
    const correction = this.#correct(before, now);
    // A hidden tab draws no frames, and may still have a key to let go of.
    if (isMoving) this.flush(nowMs);
    return correction;
  }

  /** The bits of `KEYS` that are down, for each of the page's seats. */
  press(keys: readonly number[], nowMs: number): void {
    this.#keys.press(keys);
    this.flush(nowMs);
  }

  /** To be called for each frame of a countdown and a duel. */
  flush(nowMs: number): void {
    const now = nowMs / TICK_MS;
    if (this.#known.length > 0) this.#keys.flush(Math.floor(this.#ahead(now)) + 1, now);
  }

  /** The world to draw. Only `confirmed` is to be trusted for health and ammunition. */
  picture(nowMs: number): World | undefined {
    const latest = this.#known.at(-1);
    if (!latest) return undefined;
    const now = nowMs / TICK_MS;
    const behind = this.#behind(now);
    const isWatching = this.#seats.length === 0;
    const time = isWatching ? behind : this.#ahead(now);
    const timeline = this.#timeline((isWatching && this.#known.findLast(({ tick }) => tick <= behind)) || latest, time);
    const craftOf = (index: 0 | 1): Craft =>
      this.#seats.includes(index + 1)
        ? this.#corrected(timeline.craftAt(time, index), index, now)
        : (this.#craftBetweenSnapshots(behind, index) ?? timeline.craftAt(behind, index));
    const world = timeline.worldAt(time);
    const shotAt = (shot: Shot, lag: number): Shot[] => [timeline.shotAt(time - lag, shot) ?? []].flat();
    const isCurrent = ({ owner }: Shot): boolean => isWatching || this.#seats.includes(owner);
    const lagOf = ({ firedAt }: Shot): number => {
      const caughtUp = (behind - latest.tick + latest.world.tick - firedAt) / SHOT_CATCH_UP;
      return (time - behind) * Math.min(1, Math.max(0, 1 - caughtUp));
    };
    const shots = [
      ...world.shots.filter(isCurrent).flatMap((shot) => shotAt(shot, 0)),
      ...latest.world.shots.filter((shot) => !isCurrent(shot)).flatMap((shot) => shotAt(shot, lagOf(shot))),
    ];
    return { ...world, crafts: [craftOf(0), craftOf(1)], shots };
  }

  /** The server's time at which a key that is pressed now will have arrived. */
  #ahead(now: number): number {
    if (!this.#lead.isKnown) return now - this.#lag.read(now, false) + MARGIN;
    return now + this.#lead.read(now, this.#known.at(-1)?.isMoving === true) + MARGIN;
  }

  #behind(now: number): number {
    return now - this.#lag.read(now, this.#known.length > 1) - MARGIN;
  }

  /** The other craft is taken to hold its keys, but not to fire shots that may never exist. */
  #timeline({ tick: start, isMoving, world }: Known, until: number): Timeline {
    const worlds = [world];
    for (let tick = start + 1; isMoving && tick <= Math.min(Math.ceil(until), start + MOST_PREDICTED); tick++) {
      const own = this.#keys.keysAt(tick);
      const keys = world.crafts.map((craft, index) => own[this.#seats.indexOf(index + 1)] ?? craft.keys & ~KEYS.fire);
      worlds.push(step(worlds.at(-1) as World, keys));
    }
    return new Timeline(start, worlds);
  }

  /** Undefined past the latest. */
  #craftBetweenSnapshots(time: number, index: 0 | 1): Craft | undefined {
    const after = this.#known.findIndex(({ tick }) => tick > time);
    const [from, to] = [this.#known[after - 1], this.#known[after]];
    if (!from || !to) return to?.world.crafts[index];
    return craftBetween(from.world.crafts[index], to.world.crafts[index], (time - from.tick) / (to.tick - from.tick));
  }

  #ownCrafts(now: number): Craft[] {
    const time = this.#ahead(now);
    const timeline = this.#timeline(this.#known.at(-1) as Known, this.#seats.length > 0 ? time : 0);
    return BOTH.map((index) => timeline.craftAt(time, index));
  }

  #correct(before: readonly Craft[] | undefined, now: number): number {
    const after = this.#ownCrafts(now);
    let furthest = 0;
    for (const index of this.#seats.map((seat) => seat - 1)) {
      const [was, is] = [before?.[index], after[index] as Craft];
      const drawn = was && this.#corrected(was, index, now);
      const gap = between(is, drawn ?? is);
      const isSmoothed = drawn && Math.hypot(gap.x, gap.y) < MOST_SMOOTHED;
      this.#corrections[index] = isSmoothed ? { ...gap, angle: turnBetween(is.angle, drawn.angle), at: now } : NONE;
      const { x, y } = between(is, was ?? is);
      furthest = Math.max(furthest, Math.hypot(x, y));
    }
    return furthest;
  }

  #corrected(craft: Craft, index: number, now: number): Craft {
    const correction = this.#corrections[index] ?? NONE;
    const left = Math.min(1, Math.exp((correction.at - now) / CORRECTION_TICKS));
    return { ...moved(craft, correction, left), angle: craft.angle + correction.angle * left };
  }
}
