import { prefers } from '../page/preferences.ts';

/** A note: when it starts in seconds, its pitch in hertz, and how long it rings. */
export type Note = readonly [start: number, hertz: number, seconds: number];

const TUNES = {
  card: [[0, 190, 0.06]],
  deal: [0, 1, 2, 3, 4, 5].map((beat): Note => [beat * 0.06, 210 + beat * 12, 0.04]),
  turn: [
    [0.08, 587, 0.18],
    [0.18, 880, 0.3],
  ],
  chat: [[0, 1047, 0.08]],
  end: [523, 659, 784, 1047].map((hertz, beat): Note => [beat * 0.13, hertz, 0.45]),
} as const satisfies Record<string, readonly Note[]>;

/** One of the common tunes, or a game's own. */
export type Sound = keyof typeof TUNES | readonly Note[];

const audio = new AudioContext();

/** Browsers let a page make sound only once it has been touched. */
export function unlockSound(): void {
  for (const gesture of ['click', 'keydown'])
    document.addEventListener(gesture, () => audio.resume(), { capture: true });
}

export function play(sound: Sound): void {
  if (prefers('mute') || audio.state !== 'running') return;
  for (const [start, frequency, seconds] of typeof sound === 'string' ? TUNES[sound] : sound) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.16, at).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
