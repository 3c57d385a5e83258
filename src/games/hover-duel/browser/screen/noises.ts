import { prefers } from '../../../../browser/page/preferences.ts';
import { playSweeps, type Sweep } from '../../../../browser/table/sound.ts';
import type { Happening } from './happenings.ts';

const rising = (wave: OscillatorType, gain: number, ...pitches: number[]): Sweep[] =>
  pitches.map((hertz, beat) => ({ wave, from: hertz, to: hertz, start: beat * 0.06, seconds: 0.16, gain }));

const SOUNDS: Readonly<Record<Happening['kind'], readonly Sweep[]>> = {
  fire: [
    { wave: 'sawtooth', from: 1100, to: 160, seconds: 0.16, gain: 0.08 },
    { wave: 'sine', from: 320, to: 90, seconds: 0.1, gain: 0.14 },
  ],
  empty: [{ wave: 'square', from: 150, to: 90, seconds: 0.05, gain: 0.07 }],
  bounce: [{ wave: 'triangle', from: 620, to: 980, seconds: 0.07, gain: 0.06 }],
  fizzle: [],
  hit: [
    { wave: 'noise', from: 4200, to: 300, seconds: 0.28, gain: 0.3 },
    { wave: 'square', from: 190, to: 48, seconds: 0.24, gain: 0.14 },
  ],
  explosion: [
    { wave: 'noise', from: 3200, to: 70, seconds: 1.6, gain: 0.45 },
    { wave: 'sine', from: 130, to: 28, seconds: 1.1, gain: 0.35 },
    { wave: 'sawtooth', from: 520, to: 40, seconds: 0.7, gain: 0.08 },
  ],
  health: rising('triangle', 0.15, 523, 659, 784, 1047),
  ammo: rising('square', 0.05, 392, 587, 784),
  perk: rising('sine', 0.06, 1319, 1760),
  drain: [0, 0.4, 0.8].map((start) => ({ wave: 'sawtooth', from: 660, to: 330, start, seconds: 0.5, gain: 0.13 })),
};
/** The saucer's gun is lower than the dart's. */
const SAUCER_PITCH = 0.7;
/** What the other craft does is quieter than what mine does. */
const OTHERS_LOUDNESS = 0.6;
const BUZZ_MS: Partial<Record<Happening['kind'], number>> = { hit: 60, explosion: 300 };

/** Sounds and buzzes. Each kind is heard once in a frame, so that no two add up to a bang. */
export function announce(happenings: readonly Happening[], seats: readonly number[]): void {
  for (const kind of new Set(happenings.map((each) => each.kind))) {
    const whose = happenings.filter((each) => each.kind === kind).map(({ seat }) => seat);
    const isMine = whose.some((seat) => seats.includes(seat));
    const pitch = kind === 'fire' && whose[0] === 2 ? SAUCER_PITCH : 1;
    const loudness = isMine || kind === 'explosion' ? 1 : OTHERS_LOUDNESS;
    playSweeps(
      SOUNDS[kind].map((each) => ({
        ...each,
        from: each.from * pitch,
        to: each.to * pitch,
        gain: each.gain * loudness,
      })),
    );
    const buzzMs = BUZZ_MS[kind];
    if (buzzMs && isMine && prefers('vibrate')) navigator.vibrate?.(buzzMs);
  }
}
