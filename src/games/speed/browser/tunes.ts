import type { Note } from '../../../browser/table/sound.ts';

function run(pitches: readonly number[], gap: number, seconds: number): Note[] {
  return pitches.map((hertz, beat) => [beat * gap, hertz, seconds]);
}

export const MY_CARD: readonly Note[] = run([330], 0, 0.07);
export const REFUSED: readonly Note[] = run([147, 123], 0.08, 0.12);
export const REVEAL: readonly Note[] = run([659, 988], 0.05, 0.22);
export const STUCK: readonly Note[] = run([440, 440], 0.13, 0.09);
export const PAUSE: readonly Note[] = run([494, 370], 0.12, 0.25);
export const ROUND_WON: readonly Note[] = run([523, 659, 784], 0.09, 0.3);
export const ROUND_LOST: readonly Note[] = run([392, 330, 262], 0.12, 0.3);
