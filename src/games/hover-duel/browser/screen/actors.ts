// Craft, shots and perks, as they are in one frame.
import { TICKS_A_SECOND as SECOND } from '../../../../core/ticks.ts';
import { CRAFT_RADIUS, type Craft, FULL_HEALTH, KEYS } from '../../sim/craft.ts';
import { heightOf, type Perk } from '../../sim/map.ts';
import { PERK_RADIUS, PERK_ROUND_TICKS } from '../../sim/perks.ts';
import { DAMAGE, SHOT_RADIUS, type Shot } from '../../sim/shots.ts';
import type { Place, Point } from '../../sim/tiles.ts';
import { isOver, perksOf } from '../../sim/world.ts';
import { hullOf, perkShape, shotShape } from './art/figures.ts';
import { COLOURS, colourOf, faded, SHADOW } from './art/palette.ts';
import { fill, type Pen, stroke } from './art/pen.ts';
import { type Sprites, stamp } from './art/sprites.ts';
import { type Effects, LOW_HEALTH } from './effects.ts';
import type { Frame } from './frame.ts';

/** It paints itself round the origin, facing right. */
export interface Actor {
  readonly place: Place;
  readonly angle: number;
  /** From 0 on the ground to 1 on the raised floor. */
  readonly height: number;
  shadow(pen: Pen): void;
  paint(pen: Pen): void;
  /** What shows of it through a bridge. */
  outline(pen: Pen): void;
}

export interface Setting extends Frame {
  readonly sprites: Sprites;
  readonly effects: Effects;
  readonly isCalm: boolean;
}

const BLINK_TICKS = 2 * SECOND;
const BLINK_EVERY_TICKS = 0.4 * SECOND;
/** The health arc lies behind a craft, with a piece for each hit that it can still take. */
const ARC = { radius: CRAFT_RADIUS + 6, span: 3.7, pieces: FULL_HEALTH / DAMAGE, gap: 0.16 };
const HULLS = [hullOf(1), hullOf(2)] as const;

/** In the order of painting. */
export function actorsOf(setting: Setting): Actor[] {
  const { picture, confirmed } = setting;
  const flying = ([0, 1] as const).filter((index) => confirmed.crafts[index].health > 0);
  return [
    ...perksOf(confirmed).map((perk) => perkActor(perk, setting)),
    ...(isOver(confirmed) ? [] : picture.shots).map((shot) => shotActor(shot, setting)),
    ...flying.map((index) => craftActor(index, setting)),
  ];
}

export function sizeAt(height: number): number {
  return 1 + 0.15 * height;
}

export function shadowAt({ place, height }: Actor): Point {
  const share = 0.15 + 0.35 * height;
  return { x: place.x + SHADOW.x * share, y: place.y + SHADOW.y * share };
}

function perkActor(perk: Perk, { confirmed, sprites, isMoving, isCalm }: Setting): Actor {
  const left = PERK_ROUND_TICKS - (confirmed.tick % PERK_ROUND_TICKS);
  const isDim = left < BLINK_TICKS && (isCalm || (isMoving && left % BLINK_EVERY_TICKS < BLINK_EVERY_TICKS / 2));
  return {
    ...{ place: perk, angle: 0, height: heightOf(confirmed.map, perk) },
    shadow: (pen) => stamp(pen, sprites.shadow(), 2.2 * PERK_RADIUS),
    paint(pen) {
      pen.globalAlpha = isDim ? 0.45 : 1;
      stamp(pen, sprites.perk(perk));
    },
    outline: (pen) => stroke(pen, perkShape(perk.kind), COLOURS[perk.kind], 1.6),
  };
}

function shotActor(shot: Shot, { picture, sprites }: Setting): Actor {
  return {
    ...{ place: shot, angle: Math.atan2(shot.vy, shot.vx), height: heightOf(picture.map, shot) },
    shadow: (pen) => stamp(pen, sprites.shadow(), 1.7 * SHOT_RADIUS),
    paint: (pen) => stamp(pen, sprites.shot(shot)),
    outline: (pen) => stroke(pen, shotShape(shot.owner), shot.bounces > 0 ? COLOURS.danger : colourOf(shot.owner), 2.4),
  };
}

function craftActor(index: 0 | 1, setting: Setting): Actor {
  const { picture, confirmed, sprites, effects, isMoving } = setting;
  const [craft, { health }, seat] = [picture.crafts[index], confirmed.crafts[index], index + 1];
  return {
    ...{ place: craft, angle: craft.angle, height: heightOf(picture.map, craft) },
    shadow: (pen) => stamp(pen, sprites.silhouette(seat, COLOURS.shadow)),
    paint(pen) {
      stamp(pen, sprites.beam(seat));
      paintHealth(pen, health);
      if (isMoving) paintThrust(pen, craft, seat, setting);
      stamp(pen, sprites.craft(seat));
      if (health <= LOW_HEALTH) stamp(pen, sprites.shadow(), 0.6 * CRAFT_RADIUS, -0.45 * CRAFT_RADIUS, 5);
      pen.globalAlpha = effects.struck(seat) ** 2;
      if (pen.globalAlpha > 0) stamp(pen, sprites.silhouette(seat, COLOURS.white));
    },
    outline(pen) {
      fill(pen, HULLS[index], faded(colourOf(seat), 0.2));
      stroke(pen, HULLS[index], colourOf(seat), 3.2);
    },
  };
}

function paintThrust(pen: Pen, { keys }: Craft, seat: number, { sprites, isCalm, nowMs }: Setting): void {
  const flicker = isCalm ? 1 : 1 + 0.1 * Math.sin(nowMs / 23) + 0.07 * Math.sin(nowMs / 37);
  const pedal = Math.sign(keys & KEYS.throttle) - Math.sign(keys & KEYS.brake);
  if (pedal > 0) stamp(pen, sprites.flame(seat), flicker, -0.75 * CRAFT_RADIUS);
  if (pedal >= 0) return;
  pen.scale(-1, 1);
  for (const side of [-1, 1]) stamp(pen, sprites.flame(seat), 0.6 * flicker, 0, 0.6 * side * CRAFT_RADIUS);
  pen.scale(-1, 1);
}

function paintHealth(pen: Pen, health: number): void {
  const piece = ARC.span / ARC.pieces;
  const arcOf = (pieces: number): Path2D => {
    const arc = new Path2D();
    for (let done = 0; done < pieces; done++) {
      const from = Math.PI - ARC.span / 2 + done * piece + ARC.gap / 2;
      arc.moveTo(Math.cos(from) * ARC.radius, Math.sin(from) * ARC.radius);
      arc.arc(0, 0, ARC.radius, from, from + (piece - ARC.gap) * Math.min(1, pieces - done));
    }
    return arc;
  };
  pen.lineCap = 'butt';
  stroke(pen, arcOf(ARC.pieces), faded(COLOURS.white, 0.18), 3);
  stroke(pen, arcOf(health / DAMAGE), health <= LOW_HEALTH ? COLOURS.danger : '#d9ffe0', 3);
}
