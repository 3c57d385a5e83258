const TIMEOUT_MS = 10_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 4000;

export type Status = 'saved' | 'saving' | 'unsaved' | 'gone';

/** What the server says of the deck. A deck that has been deleted has only the alert. */
export interface Answer {
  readonly deck?: {
    readonly name: string;
    readonly copies: Readonly<Record<string, number>>;
    readonly contents: string;
    readonly list: string;
  };
  readonly alert?: string;
}

interface Listener {
  answered(answer: Answer): void;
  status(status: Status): void;
}

/**
 * Sends each change at once, one request at a time so that they keep their order, and again until one is answered.
 * A change is a field's new value and not a step, so sending it twice does no harm.
 */
export class Autosave {
  /** The fields that the server has not confirmed. */
  readonly pending = new Map<string, string>();
  readonly #url: string;
  readonly #listener: Listener;
  #isBusy = false;
  #isFailing = false;
  #isGone = false;

  constructor(url: string, listener: Listener) {
    this.#url = url;
    this.#listener = listener;
    window.addEventListener('pagehide', () => this.#sendAsLeaving());
    // Another tab may have changed the deck.
    document.addEventListener('visibilitychange', () => (document.hidden ? this.#sendAsLeaving() : this.#exchange()));
    window.addEventListener('focus', () => this.#exchange());
    window.addEventListener('beforeunload', (event) => {
      if (this.#isFailing && this.pending.size > 0) event.preventDefault();
    });
  }

  set(field: string, value: string): void {
    this.pending.set(field, value);
    this.#tell();
    void this.#exchange();
  }

  async #exchange(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    let pauseMs = FIRST_PAUSE_MS;
    let most = Infinity;
    do {
      // The fewest copies go first, since they may make room for the others.
      const sent = new Map([...this.pending].sort(([, a], [, b]) => a.localeCompare(b)).slice(0, most));
      const answer = await this.#ask(sent);
      this.#isFailing = !answer;
      // The server takes all of a request or none, and one refused card must not take the other changes with it.
      if (answer?.deck && answer.alert && sent.size > 1) most = 1;
      else if (answer) {
        this.#isGone = !answer.deck;
        for (const [field, value] of sent) if (this.pending.get(field) === value) this.pending.delete(field);
        this.#listener.answered(answer);
      }
      this.#tell();
      if (!answer) await new Promise((resolve) => setTimeout(resolve, pauseMs));
      pauseMs = answer ? FIRST_PAUSE_MS : Math.min(pauseMs * 2, LONGEST_PAUSE_MS);
    } while (this.pending.size > 0);
    this.#isBusy = false;
  }

  /** Undefined when it is worth asking again. With nothing to save it only reads. */
  async #ask(fields: ReadonlyMap<string, string>): Promise<Answer | undefined> {
    const post = fields.size > 0 ? { method: 'POST', body: new URLSearchParams([...fields]), keepalive: true } : {};
    try {
      const response = await fetch(this.#url, { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) });
      return response.status >= 500 || response.status === 429 ? undefined : await response.json();
    } catch {
      return undefined;
    }
  }

  /** What is waiting for its turn would be lost with the page. */
  #sendAsLeaving(): void {
    if (this.pending.size > 0) navigator.sendBeacon(this.#url, new URLSearchParams([...this.pending]));
  }

  #tell(): void {
    const progress = this.pending.size === 0 ? 'saved' : this.#isFailing ? 'unsaved' : 'saving';
    this.#listener.status(this.#isGone ? 'gone' : progress);
  }
}
