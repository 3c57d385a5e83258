import { first } from '../../../browser/dom.ts';
import type { Note } from '../../../browser/table/sound.ts';

/** The explosion is heard first. */
const AFTER_BLAST = 0.6;

function run(start: number, pitches: readonly number[], seconds: number): Note[] {
  return pitches.map((hertz, beat) => [start + beat * 0.11, hertz, seconds]);
}

export const COUNT = run(0, [440], 0.18);
export const ALARM = run(0, [740, 554, 740, 554], 0.12);
const GO = run(0, [880], 0.5);
const PAUSE = run(0, [494, 370], 0.25);
const WON = run(AFTER_BLAST, [523, 659, 784], 0.3);
const LOST = run(AFTER_BLAST, [392, 330, 262], 0.3);

/** What is heard as a stage begins. */
export function tuneFor(stage: string | undefined): Note[] | undefined {
  if (stage === 'racing') return GO;
  if (stage === 'paused') return PAUSE;
  if (stage === 'won' || stage === 'dead') return first('.verdict.lost') ? LOST : WON;
  return undefined;
}
