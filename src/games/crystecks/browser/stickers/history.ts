import type { Art } from './drawing.ts';
import type { Work } from './edits.ts';

const MOST_STEPS = 200;

/** One picture has one text, whatever the order of its fields. */
export function textOf({ background, stickers }: Art): string {
  return JSON.stringify({ background, stickers: stickers?.length ? stickers : undefined });
}

/** `current` may change many times, as in a drag. `settle` makes one step of all that. */
export class History {
  current: Work;
  #settled: Work;
  #past: Work[] = [];
  #future: Work[] = [];

  constructor(work: Work) {
    this.current = this.#settled = work;
  }

  get settled(): Art {
    return this.#settled.art;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Whether the picture has changed. Choosing another sticker is no step. */
  settle(): boolean {
    const before = this.#settled;
    this.#settled = this.current;
    if (textOf(before.art) === textOf(this.current.art)) return false;
    this.#past = [...this.#past, before].slice(-MOST_STEPS);
    this.#future = [];
    return true;
  }

  undo(): boolean {
    return this.#travel(this.#past, this.#future);
  }

  redo(): boolean {
    return this.#travel(this.#future, this.#past);
  }

  #travel(from: Work[], to: Work[]): boolean {
    const work = from.pop();
    if (!work) return false;
    to.push(this.current);
    this.current = this.#settled = work;
    return true;
  }
}
