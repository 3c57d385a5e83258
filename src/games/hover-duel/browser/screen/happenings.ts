import { TICKS_A_SECOND as SECOND, TICK_MS } from '../../../../core/ticks.ts';
import { type Craft, FULL_HEALTH, KEYS } from '../../sim/craft.ts';
import type { Perk, PerkKind } from '../../sim/map.ts';
import { DRAIN_FROM, PERK_GIVES, PERK_ROUND_TICKS, perkRound } from '../../sim/perks.ts';
import { RELOAD_TICKS, SHOT_TICKS, type Shot } from '../../sim/shots.ts';
import { between, type Place } from '../../sim/tiles.ts';
import { DRAIN_TICKS, isOver, type World } from '../../sim/world.ts';
import type { Frame } from './frame.ts';

/** Something to be seen or heard once. */
export interface Happening {
  readonly kind: 'fire' | 'empty' | 'bounce' | 'fizzle' | 'hit' | 'explosion' | PerkKind | 'perk' | 'drain';
  readonly place: Place;
  /** Whose craft or shot it is, or 0. */
  readonly seat: number;
  /** The way that a gun points, or that a wall faces. */
  readonly angle?: number;
}

/** One shot from frame to frame, though its prediction shifts or drops it for a moment. */
export interface Track {
  shot: Shot;
  mostBounces: number;
  seenAtMs: number;
  isGone: boolean;
}

/** What happened over a longer stretch, as in a hidden tab, is no longer news. */
const MOST_TICKS_MISSED = SECOND / 2;
const GONE_AFTER_MS = 60;
const EMPTY_EVERY_MS = 350;

/** Finds what has happened from one frame to the next. It is made anew whenever a frame does not follow the last. */
export class Watch {
  #tracks: Track[];
  #last: Frame;
  readonly #emptyAtMs = [0, 0];

  constructor(first: Frame) {
    this.#last = first;
    this.#tracks = first.picture.shots.map((shot) => trackOf(shot, first.nowMs));
  }

  /** Those of the shots in the latest frame. */
  get tracks(): Track[] {
    return this.#tracks.filter(({ seenAtMs }) => seenAtMs === this.#last.nowMs);
  }

  leadsTo({ confirmed, nowMs }: Frame): boolean {
    const missed = confirmed.tick - this.#last.confirmed.tick;
    // One of a crowd of spectators misses many ticks, but no frames.
    const isNews = Math.min(missed, (nowMs - this.#last.nowMs) / TICK_MS) <= MOST_TICKS_MISSED;
    return confirmed.map.id === this.#last.confirmed.map.id && missed >= 0 && isNews;
  }

  see(frame: Frame): Happening[] {
    const before = this.#last.confirmed;
    this.#last = frame;
    return [...this.#shots(frame), ...this.#emptyGuns(frame), ...confirmedSince(before, frame)];
  }

  #shots({ picture, confirmed, nowMs }: Frame): Happening[] {
    const found: Happening[] = [];
    for (const shot of isOver(confirmed) ? [] : picture.shots) {
      const seat = shot.owner;
      const track = this.#tracks.find((each) => isSameShot(each.shot, shot));
      if (!track) {
        const craft = picture.crafts[seat - 1] as Craft;
        found.push({ kind: 'fire', place: craft, seat, angle: craft.angle });
        this.#tracks.push(trackOf(shot, nowMs));
        continue;
      }
      if (shot.bounces > track.mostBounces) {
        const angle = Math.atan2(shot.vy - track.shot.vy, shot.vx - track.shot.vx);
        found.push({ kind: 'bounce', place: shot, seat, angle });
      }
      Object.assign(track, { shot, mostBounces: Math.max(track.mostBounces, shot.bounces), seenAtMs: nowMs });
    }
    for (const track of this.#tracks) {
      if (track.isGone || nowMs - track.seenAtMs < GONE_AFTER_MS) continue;
      track.isGone = true;
      found.push({ kind: 'fizzle', place: track.shot, seat: track.shot.owner });
    }
    this.#tracks = this.#tracks.filter(({ shot }) => confirmed.tick - shot.firedAt < SHOT_TICKS + SECOND);
    return found;
  }

  #emptyGuns({ picture, seats, isMoving, nowMs }: Frame): Happening[] {
    return seats.flatMap((seat) => {
      const craft = picture.crafts[seat - 1] as Craft;
      const isTrying = isMoving && craft.keys & KEYS.fire && craft.ammo === 0 && craft.reload === 0;
      if (!isTrying || nowMs < (this.#emptyAtMs[seat - 1] as number)) return [];
      this.#emptyAtMs[seat - 1] = nowMs + EMPTY_EVERY_MS;
      return [{ kind: 'empty', place: craft, seat, angle: craft.angle }];
    });
  }
}

function trackOf(shot: Shot, seenAtMs: number): Track {
  return { shot, mostBounces: shot.bounces, seenAtMs, isGone: false };
}

function isSameShot(a: Shot, b: Shot): boolean {
  return a.owner === b.owner && Math.abs(a.firedAt - b.firedAt) <= RELOAD_TICKS / 2;
}

function confirmedSince(before: World, { confirmed: after, picture }: Frame): Happening[] {
  const perks = perkRound(after.map, after.tick);
  const isNewRound = Math.floor(after.tick / PERK_ROUND_TICKS) > Math.floor(before.tick / PERK_ROUND_TICKS);
  const taken = after.taken & ~(isNewRound ? 0 : before.taken);
  const found = perks.flatMap((perk, index): Happening[] => {
    if (taken & (1 << index)) return [{ kind: perk.kind, place: perk, seat: seatNearest(after, perk) }];
    return isNewRound ? [{ kind: 'perk', place: perk, seat: 0 }] : [];
  });
  const drained = after.tick > DRAIN_FROM ? Math.ceil((after.tick - before.tick) / DRAIN_TICKS) : 0;
  for (const index of [0, 1] as const) {
    const [was, is, place, seat] = [before.crafts[index], after.crafts[index], picture.crafts[index], index + 1];
    const isHealed = found.some((each) => each.kind === 'health' && each.seat === seat);
    const unhurt = Math.min(FULL_HEALTH, was.health + (isHealed ? PERK_GIVES.health : 0)) - drained;
    if (is.health === 0 && was.health > 0) found.push({ kind: 'explosion', place, seat });
    else if (is.health < unhurt) found.push({ kind: 'hit', place, seat });
    if (before.tick < DRAIN_FROM && after.tick >= DRAIN_FROM) found.push({ kind: 'drain', place, seat });
  }
  return found;
}

function seatNearest({ crafts }: World, perk: Perk): number {
  const [first, second] = crafts.map((craft) => between(craft, perk)).map(({ x, y }) => Math.hypot(x, y));
  return (first as number) <= (second as number) ? 1 : 2;
}
