import type { Point } from '../../sim/tiles.ts';
import { type Pen, TURN } from './art/pen.ts';
import { type Sprites, stamp } from './art/sprites.ts';

/** Where it is and how it looks follow from its age alone, so every screen's rate shows the same. */
export interface Particle extends Point {
  readonly shape: 'spark' | 'ring' | 'flash' | 'smoke';
  readonly colour: string;
  readonly isRaised: boolean;
  readonly bornMs: number;
  readonly lifeMs: number;
  /** A spark's width, or the radius of anything else, at birth and at the end. */
  readonly sizes: readonly [number, number];
  /** How far it flies, ever more slowly. */
  readonly flight?: Point;
}

const MOST_PARTICLES = 300;
const SMOKE_OPACITY = 0.6;

export class Particles {
  #alive: Particle[] = [];

  get isEmpty(): boolean {
    return this.#alive.length === 0;
  }

  add(particle: Particle): void {
    if (this.#alive.push(particle) > MOST_PARTICLES) this.#alive.shift();
  }

  expire(nowMs: number): void {
    this.#alive = this.#alive.filter(({ bornMs, lifeMs }) => nowMs < bornMs + lifeMs);
  }

  draw(pen: Pen, sprites: Sprites, isRaised: boolean, nowMs: number): void {
    pen.save();
    for (const particle of this.#alive)
      if (particle.isRaised === isRaised && nowMs >= particle.bornMs) drawParticle(pen, sprites, particle, nowMs);
    pen.restore();
  }
}

function drawParticle(pen: Pen, sprites: Sprites, particle: Particle, nowMs: number): void {
  const { shape, colour, sizes, flight } = particle;
  const age = (nowMs - particle.bornMs) / particle.lifeMs;
  const placeAt = (age: number): [number, number] => [
    particle.x + (flight?.x ?? 0) * eased(age),
    particle.y + (flight?.y ?? 0) * eased(age),
  ];
  const size = sizes[0] + (sizes[1] - sizes[0]) * eased(age);
  pen.globalCompositeOperation = shape === 'smoke' ? 'source-over' : 'lighter';
  pen.globalAlpha = shape === 'smoke' ? SMOKE_OPACITY * (1 - age) : shape === 'flash' ? 1 - age : 1 - age ** 2;
  if (shape === 'flash' || shape === 'smoke') {
    stamp(pen, sprites.glow(colour), size, ...placeAt(age));
    return;
  }
  pen.beginPath();
  if (shape === 'ring') pen.arc(particle.x, particle.y, size, 0, TURN);
  else for (const end of [Math.max(0, age - 0.14), age]) pen.lineTo(...placeAt(end));
  pen.strokeStyle = colour;
  pen.lineWidth = shape === 'ring' ? 0.5 + 5 * (1 - age) : size;
  pen.stroke();
}

function eased(age: number): number {
  return 1 - (1 - age) ** 3;
}
