import { type Note, play } from '../../../../browser/table/sound.ts';

/** By the kind of line in the log. */
const TUNES: Readonly<Record<string, readonly Note[]>> = {
  attuned: [
    [0, 1319, 0.25],
    [0.06, 1976, 0.4],
  ],
  cast: [392, 523, 659].map((hertz, beat): Note => [beat * 0.045, hertz, 0.14]),
  attacked: [
    [0, 147, 0.08],
    [0.07, 196, 0.12],
  ],
  blocked: [[0, 247, 0.07]],
  hurt: [
    [0, 110, 0.12],
    [0.02, 82, 0.16],
  ],
  spared: [[0, 1568, 0.12]],
  healed: [659, 831, 988].map((hertz, beat): Note => [beat * 0.07, hertz, 0.3]),
  died: [294, 233, 175].map((hertz, beat): Note => [beat * 0.08, hertz, 0.18]),
};

/** Each kind sounds once, however many lines of it a frame brings. */
export function sound(happenings: readonly { readonly what: string; readonly delay: number }[]): void {
  const kinds = happenings.filter(({ what }, index) => happenings.findIndex((each) => each.what === what) === index);
  const notes = kinds.flatMap(({ what, delay }) =>
    (TUNES[what] ?? []).map(([start, hertz, seconds]): Note => [start + delay / 1000, hertz, seconds]),
  );
  play(notes);
}
