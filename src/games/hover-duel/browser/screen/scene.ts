import { CRAFT_RADIUS, type Craft } from '../../sim/craft.ts';
import { DRAIN_FROM } from '../../sim/perks.ts';
import { HEIGHT, SIGNS, signAt, TILE, WIDTH } from '../../sim/tiles.ts';
import { isOver } from '../../sim/world.ts';
import { type Actor, actorsOf, type Setting, shadowAt, sizeAt } from './actors.ts';
import { sightings } from './art/layout.ts';
import { COLOURS, colourOf, faded } from './art/palette.ts';
import { at, blend, circle, fill, type Pen, stroke, TURN, within } from './art/pen.ts';
import type { Scenery } from './art/scenery.ts';
import { drawNearStars } from './art/sky.ts';
import type { Trails } from './trails.ts';
import { MARGIN } from './view.ts';

export interface Scene extends Setting {
  readonly scenery: Scenery;
  readonly trails: Trails;
}

/** How far an actor's glow and flame reach. */
const REACH = 3 * CRAFT_RADIUS;
const ALARM_DEPTH = 70;
const ALARM_PULSE_MS = 1400;
const BOUNDS = new Path2D(`M${-MARGIN} ${-MARGIN}H${WIDTH + MARGIN}V${HEIGHT + MARGIN}H${-MARGIN}z`);

/** From the back: sky and ground, what is on the ground, the decks, and what is on them or on a ramp. */
export function drawScene(pen: Pen, scene: Scene, driftedMs: number): void {
  const { view, ground, decks } = scene.scenery;
  // In whole pixels, so that the layers are copied and not resampled.
  const { shake } = scene.effects;
  const [x, y] = [Math.round(shake.x * view.scale), Math.round(shake.y * view.scale)];
  const inPixels = (): void => pen.setTransform(1, 0, 0, 1, x, y);
  const inUnits = (): void => pen.setTransform(view.scale, 0, 0, view.scale, view.left + x, view.top + y);
  const actors = actorsOf(scene);
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });

  inPixels();
  // An unshaken copy fills the strip that a shake uncovers.
  if (x || y) pen.drawImage(ground, -x, -y);
  pen.drawImage(ground, 0, 0);
  drawNearStars(pen, view, driftedMs);
  inUnits();
  drawAlarm(pen, scene);
  drawLayer(pen, scene, actors, false);
  inPixels();
  pen.drawImage(decks, 0, 0);
  inUnits();
  drawOutlines(pen, scene, actors);
  drawLayer(pen, scene, actors, true);
  if (scene.isMoving || isOver(scene.confirmed)) return;
  for (const seat of scene.seats) drawMarker(pen, scene.picture.crafts[seat - 1] as Craft, colourOf(seat));
}

function drawLayer(pen: Pen, scene: Scene, all: readonly Actor[], isRaised: boolean): void {
  const { picture, sprites, effects, trails, nowMs } = scene;
  const actors = all.filter(({ height }) => height > 0 === isRaised);
  within(pen, BOUNDS, () => {
    trails.draw(pen, isRaised, nowMs);
    pen.globalAlpha = 0.7;
    for (const actor of actors) at(pen, shadowAt(actor), actor.angle, () => actor.shadow(pen));
    pen.globalAlpha = 1;
    for (const actor of actors)
      for (const point of sightings(picture.map, actor.place, REACH))
        at(pen, point, actor.angle, () => {
          pen.scale(sizeAt(actor.height), sizeAt(actor.height));
          actor.paint(pen);
        });
  });
  effects.particles.draw(pen, sprites, isRaised, nowMs);
}

/** A bridge dims what is under it, so that is traced on top in a broken line. */
function drawOutlines(pen: Pen, { picture, scenery }: Scene, actors: readonly Actor[]): void {
  const sides = [-CRAFT_RADIUS, CRAFT_RADIUS];
  const isBridge = (x: number, y: number): boolean =>
    signAt(picture.map, Math.floor(x / TILE), Math.floor(y / TILE)) === SIGNS.bridge;
  const beneath = actors.filter(
    ({ height, place: { x, y } }) => height === 0 && sides.some((dx) => sides.some((dy) => isBridge(x + dx, y + dy))),
  );
  if (beneath.length === 0) return;
  within(pen, scenery.bridges, () => {
    pen.setLineDash([7, 6]);
    for (const actor of beneath) at(pen, actor.place, actor.angle, () => actor.outline(pen));
  });
}

/** In the drain, red light seeps in from the outer wall. */
function drawAlarm(pen: Pen, { confirmed, isCalm, isMoving, nowMs }: Scene): void {
  if (confirmed.tick < DRAIN_FROM) return;
  const opacity = 0.42 + (isCalm || !isMoving ? 0 : 0.14 * Math.sin((nowMs * TURN) / ALARM_PULSE_MS));
  const colours = [1, 0.3, 0].map((share) => faded(COLOURS.danger, opacity * share));
  pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, ALARM_DEPTH), ...colours);
  const corners = [
    [0, 0, WIDTH],
    [WIDTH, 0, HEIGHT],
    [WIDTH, HEIGHT, WIDTH],
    [0, HEIGHT, HEIGHT],
  ] as const;
  for (const [quarter, [x, y, length]] of corners.entries())
    at(pen, { x, y }, (quarter * TURN) / 4, () => pen.fillRect(0, 0, length, ALARM_DEPTH));
}

/** A ring and four arrowheads round a craft of the page's own. It is still, so that a waiting page draws nothing. */
function drawMarker(pen: Pen, craft: Craft, colour: string): void {
  const radius = 1.9 * CRAFT_RADIUS;
  const ring = circle(craft.x, craft.y, radius);
  stroke(pen, ring, faded(colour, 0.3), 10);
  stroke(pen, ring, COLOURS.white, 2.5);
  for (let eighth = 1; eighth < 8; eighth += 2)
    at(pen, craft, (eighth * TURN) / 8, () => fill(pen, new Path2D(`M${radius + 5} 0l17-11v22z`), COLOURS.white));
}
