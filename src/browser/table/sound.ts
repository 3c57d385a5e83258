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

/** A sound that glides between two pitches in hertz as it dies away. The pitch of noise is the highest left in it. */
export interface Sweep {
  readonly wave: OscillatorType | 'noise';
  readonly from: number;
  readonly to: number;
  readonly start?: number;
  readonly seconds: number;
  readonly gain: number;
}

const audio = new AudioContext();
let hiss: AudioBuffer | undefined;

/** Browsers let a page make sound only once it has been touched. */
export function unlockSound(): void {
  for (const gesture of ['click', 'keydown'])
    document.addEventListener(gesture, () => audio.resume(), { capture: true });
}

export function play(sound: Sound): void {
  const notes: readonly Note[] = typeof sound === 'string' ? TUNES[sound] : sound;
  playSweeps(notes.map(([start, from, seconds]) => ({ wave: 'triangle', from, to: from, start, seconds, gain: 0.16 })));
}

export function playSweeps(sweeps: readonly Sweep[]): void {
  if (prefers('mute') || audio.state !== 'running') return;
  for (const { wave, from, to, start = 0, seconds, gain } of sweeps) {
    const at = audio.currentTime + start;
    const source = wave === 'noise' ? noise() : new OscillatorNode(audio, { type: wave });
    const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio);
    if (pitched !== source) source.connect(pitched);
    const volume = new GainNode(audio, { gain: 0 });
    pitched.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
    volume.gain.setValueAtTime(gain, at).exponentialRampToValueAtTime(0.001, at + seconds);
    pitched.connect(volume).connect(audio.destination);
    source.start(at);
    source.stop(at + seconds);
  }
}

function noise(): AudioBufferSourceNode {
  if (!hiss) {
    hiss = new AudioBuffer({ length: audio.sampleRate / 2, sampleRate: audio.sampleRate });
    hiss.getChannelData(0).set(Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1));
  }
  return new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
}
