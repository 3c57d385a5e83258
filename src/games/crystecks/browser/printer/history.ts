import { first } from '../../../../browser/dom.ts';

const MOST_STEPS = 50;

/** How this page stood before each change. It lasts as long as the tab, so it outlives a reload. */
export class History {
  readonly #key = `undo ${location.pathname}`;
  #steps: string[] = [];

  constructor() {
    this.#withStorage((storage) => {
      this.#steps = JSON.parse(storage.getItem(this.#key) ?? '[]');
    });
    this.#changed();
  }

  remember(snapshot: string): void {
    if (snapshot !== this.#steps.at(-1)) this.#steps = [...this.#steps, snapshot].slice(-MOST_STEPS);
    this.#changed();
  }

  /** It passes over the steps that changed nothing. */
  takeBack(present: string): string | undefined {
    while (this.#steps.at(-1) === present) this.#steps.pop();
    const snapshot = this.#steps.pop();
    this.#changed();
    return snapshot;
  }

  forget(): void {
    this.#steps = [];
    this.#changed();
  }

  #changed(): void {
    first('#undo')?.setAttribute('aria-disabled', `${this.#steps.length === 0}`);
    this.#withStorage((storage) => storage.setItem(this.#key, JSON.stringify(this.#steps)));
  }

  #withStorage(use: (storage: Storage) => void): void {
    try {
      use(sessionStorage);
    } catch {
      // A browser may forbid storage, or have none left. The steps then last as long as the page.
    }
  }
}
