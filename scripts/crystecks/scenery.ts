// The parts of a landscape. Each is one or two elements, since a browser copies them for every card on the page.
import { seeded } from '../../src/core/random.ts';
import { fade, light } from './paint.ts';

/** A landscape reaches well past the square from 0 to 100, to fill a wide window or a tall one. */
export const [LEFT, RIGHT, TOP, BOTTOM] = [-80, 180, -30, 130];
const WIDTH = RIGHT - LEFT;

type Between = (least: number, most: number) => number;

/** Draws `count` shapes from left to right, each a little off its even place. */
function row(count: number, seed: number, shape: (x: number, between: Between) => string): string {
  const random = seeded(seed);
  const between: Between = (least, most) => least + random(most - least + 1);
  const place = (index: number): number => Math.round(LEFT + (WIDTH * (index + between(2, 8) / 10)) / count);
  return Array.from({ length: count }, (_, index) => shape(place(index), between)).join('');
}

export function shape(outline: string, fill: string): string {
  return `<path d="${outline}" fill="${fill}"/>`;
}

export function line(outline: string, colour: string, width: number): string {
  return `<path d="${outline}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`;
}

export function sky(...colours: string[]): string {
  return water(TOP, ...colours);
}

export function water(y: number, ...colours: string[]): string {
  return shape(`M${LEFT} ${y}H${RIGHT}V${BOTTOM}H${LEFT}z`, fade(...colours));
}

export function glow(x: number, y: number, radius: number, colour: string, height = radius): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${radius}" ry="${height}" fill="${light(colour)}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

export function hills(y: number, rise: number, fill: string): string {
  const outline = row(6, y, (x, between) => {
    const top = y + between(-rise, rise);
    return `S${x - 18} ${top} ${x} ${top}`;
  });
  return shape(`M${LEFT} ${BOTTOM}V${y}${outline}S${RIGHT} ${y} ${RIGHT} ${y}V${BOTTOM}z`, fill);
}

export function mountains(y: number, rise: number, fill: string): string {
  const outline = row(7, y, (x, between) => {
    const height = between(rise >> 1, rise);
    return `L${x - 16} ${y - between(0, 6)}L${x - 5} ${y - height + 9}l2 1 4-10 7 12 2-1`;
  });
  return shape(`M${LEFT} ${BOTTOM}V${y}${outline}L${RIGHT} ${y}V${BOTTOM}z`, fill);
}

/** Trunks that stand on `y`. Those in front leave a `clearing` of that half-width round the middle. */
export function trunks(count: number, y: number, girth: number, fill: string, clearing = 0): string {
  const outline = row(count, count + y, (x, between) => {
    const [lean, fork, side] = [between(-7, 7), between(8, 40), between(0, 1) * 2 - 1];
    const half = (girth * between(7, 12)) / 20;
    if (Math.abs(x - 50) < clearing) return '';
    const [crown, bough] = [x + lean, x + lean / 3];
    const left = `M${x - half * 3} ${y}C${x} ${y - 8} ${x - half * 2} 40 ${crown - half} ${TOP}`;
    const right = `h${half * 1.6}C${x} 40 ${x + half} ${y - 10} ${x + half * 3} ${y}z`;
    const [low, high] = [fork + half * 2 + 2, fork - 2];
    const [from, to] = side > 0 ? [high, low] : [low, high];
    return `${left}${right}M${bough - half / 2} ${from}Q${bough + side * 14} ${from - 10} ${bough + side * 21} ${TOP}Q${bough + side * 18} ${to - 8} ${bough - half / 2} ${to}z`;
  });
  return shape(outline, fill);
}

export function pines(count: number, y: number, height: number, fill: string): string {
  const outline = row(count, y, (x, between) => {
    const unit = (height * between(6, 11)) / 100;
    const steps = [2, -3.5, -1, 0, 1.6, -3, -0.8, 0, 1.2, -3.5, 1.2, 3.5, -0.8, 0, 1.6, 3, -1, 0, 2, 3.5];
    return `M${x - unit * 3} ${y}l${steps.map((step) => step * unit).join(' ')}z`;
  });
  return shape(`${outline}M${LEFT} ${y - 1}H${RIGHT}V${BOTTOM}H${LEFT}z`, fill);
}

/** Round masses along `y` that fill up or down to `edge`: leaves overhead, or clouds below. */
export function billows(count: number, y: number, edge: number, fill: string): string {
  const sweep = edge > y ? 1 : 0;
  const radius = Math.round((WIDTH / count) * 0.62);
  const outline = row(count, y + count, (x, between) => {
    const droop = (Math.abs(x - 50) / 7) * (sweep ? -1 : 1);
    return `A${radius} ${radius} 0 0 ${sweep} ${x} ${y + droop + between(-3, 3)}`;
  });
  return shape(`M${LEFT} ${edge}V${y}${outline}H${RIGHT}V${edge}z`, fill);
}

export function blades(count: number, y: number, height: number, fill: string): string {
  const outline = row(count, y + height, (x, between) => {
    const [tall, lean] = [between(height >> 1, height) + Math.abs(x - 50) / 8, between(-7, 7)];
    return `M${x} ${y}q0 ${-tall * 0.6} ${lean} ${-tall}q${3 - lean} ${tall * 0.4} ${3 - lean} ${tall}z`;
  });
  return shape(`${outline}M${LEFT} ${y - 1}H${RIGHT}V${BOTTOM}H${LEFT}z`, fill);
}

export function beams(x: number, y: number, colour: string): string {
  return shape(
    row(9, x + y, (foot, between) => `M${x} ${y}L${foot} ${BOTTOM}h${between(7, 20)}z`),
    fade(colour, `${colour.slice(0, 7)}00`),
  );
}

export function rays(x: number, y: number, colour: string): string {
  const edge = (step: number): string =>
    `${x + 170 * Math.cos((step * Math.PI) / 16)} ${y + 170 * Math.sin((step * Math.PI) / 16)}`;
  const wedges = Array.from({ length: 16 }, (_, ray) => `M${x} ${y}L${edge(ray * 2)} ${edge(ray * 2 + 1)}z`);
  return shape(wedges.join(''), colour);
}

/** Specks of light between two heights, each in a faint ring. */
export function motes(count: number, from: number, to: number, colour: string, size = 1.2): string {
  const dots = row(count, count + to, (x, between) => `M${x} ${between(from, to)}h.01`);
  return line(dots, `${colour}28`, size * 3.2) + line(dots, colour, size);
}

export function twinkles(count: number, from: number, to: number, colour: string): string {
  const outline = row(count, count + from, (x, between) => {
    const arm = between(2, 4);
    return `M${x} ${between(from, to)}q0 ${arm} ${arm} ${arm}q${-arm} 0 ${-arm} ${arm}q0 ${-arm} ${-arm} ${-arm}q${arm} 0 ${arm} ${-arm}`;
  });
  return shape(outline, colour);
}

export function ripples(from: number, to: number, colour: string): string {
  return line(
    row(34, from, (x, between) => `M${x} ${between(from, to)}h${between(4, 16)}`),
    colour,
    0.7,
  );
}

/** Three crystals that grow from one spot, each with a lit side and a shaded one. A turn of 180 hangs them. */
export function shards(x: number, y: number, height: number, lit: string, shaded: string, turn = 0): string {
  const whole = 'M-2 0-7-8-7-12-3-10 1 0zM0 0 4-12 8-15 8-10 3 0zM-2 0-3-15 0-20 3-15 2 0z';
  const sides = 'M0 0-7-12-3-10 1 0zM2 0 8-15 8-10 3 0zM0 0V-20L3-15 2 0z';
  const body = glow(0, -8, 17, shaded) + shape(whole, fade('#ffffff', lit, shaded)) + shape(sides, `${shaded}aa`);
  return `<g transform="translate(${x} ${y})rotate(${turn})scale(${height / 20})">${body}</g>`;
}

export function toadstool(x: number, y: number, height: number, cap: string, stem: string, turn = 0): string {
  const body = [
    glow(0, -15, 17, cap),
    shape('M-2 0Q0-7-1-14h2Q3-7 2 0z', stem),
    shape('M-9-13C-8-23 8-23 9-13Q0-15.5-9-13z', fade(cap, stem)),
    line('M-4-17h.01M1-18.5h.01M5-16h.01', '#ffffffaa', 1.4),
  ];
  return `<g transform="translate(${x} ${y})rotate(${turn})scale(${height / 20})">${body.join('')}</g>`;
}
