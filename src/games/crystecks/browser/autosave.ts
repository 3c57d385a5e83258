import { first } from '../../../browser/dom.ts';
import { Unsent } from './unsent.ts';

const TIMEOUT_MS = 10_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 4000;

interface Saving<Answer> {
  url(): string;
  /** It is told of refusals too. */
  answered(answer: Answer): void;
  /** A press has to wait for changes that the server does not answer. */
  heldUp?(): void;
  /** Orders the changes of a request by their values. Without it they go in the order made. */
  compare?(value: string, other: string): number;
}

/**
 * Sends each change at once, one request at a time so that they keep their order, and again until one is answered.
 * A change is a field's new value and not a step, so sending it twice does no harm. `#saving` shows how it goes.
 * It starts with what an earlier visit to the page left unsent.
 */
export class Autosave<Answer> {
  /** The fields that the server has not confirmed. */
  readonly pending = new Map<string, string>();
  readonly #saving: Saving<Answer>;
  readonly #unsent: Unsent;
  #waiting: (() => void) | undefined;
  #isBusy = false;
  #isFailing = false;
  #isGone = false;
  #needsAnswer = false;

  constructor(saving: Saving<Answer>) {
    this.#saving = saving;
    this.#unsent = new Unsent(saving.url());
    for (const [field, value] of this.#unsent.read()) this.set(field, value);
    window.addEventListener('pagehide', () => this.#sendAsLeaving());
    // Another tab may have changed the same thing.
    document.addEventListener('visibilitychange', () => (document.hidden ? this.#sendAsLeaving() : this.#exchange()));
    window.addEventListener('focus', () => this.#exchange());
    window.addEventListener('beforeunload', (event) => {
      if (this.#isFailing && this.pending.size > 0) event.preventDefault();
    });
  }

  set(field: string, value: string): void {
    this.#waiting = undefined;
    this.pending.delete(field);
    this.pending.set(field, value);
    this.#unsent.keep(field, value);
    this.#tell();
    void this.#exchange();
  }

  /** Asks until it has an answer, also with nothing to save. */
  refresh(): void {
    this.#needsAnswer = true;
    void this.#exchange();
  }

  /** For a press that reads what was saved, such as one that leaves the page. A change or a failure drops it. */
  whenSaved(press: () => void): void {
    if (this.pending.size === 0) press();
    else if (this.#isFailing) this.#saving.heldUp?.();
    else this.#waiting = press;
  }

  async #exchange(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    let pauseMs = FIRST_PAUSE_MS;
    let most = Infinity;
    do {
      const sent = new Map([...this.pending].sort(([, a], [, b]) => this.#saving.compare?.(a, b) ?? 0).slice(0, most));
      const wasNeeded = this.#needsAnswer;
      this.#needsAnswer = false;
      const reply = await this.#ask(sent);
      this.#isFailing = !reply;
      if (!reply) this.#needsAnswer ||= wasNeeded;
      // The server takes all of a request or none, and one refused change must not take the others with it.
      else if (reply.status === 400 && sent.size > 1) most = 1;
      else {
        this.#isGone = reply.status === 404;
        for (const [field, value] of sent) if (this.pending.get(field) === value) this.pending.delete(field);
        this.#unsent.forget(sent);
        this.#saving.answered(reply.answer);
      }
      this.#tell();
      if (!reply) await new Promise((resolve) => setTimeout(resolve, pauseMs));
      pauseMs = reply ? FIRST_PAUSE_MS : Math.min(pauseMs * 2, LONGEST_PAUSE_MS);
    } while (this.pending.size > 0 || this.#needsAnswer);
    this.#isBusy = false;
  }

  /** Undefined when it is worth asking again. With nothing to save it only reads. */
  async #ask(fields: ReadonlyMap<string, string>): Promise<{ status: number; answer: Answer } | undefined> {
    const post = fields.size > 0 ? { method: 'POST', body: new URLSearchParams([...fields]), keepalive: true } : {};
    try {
      const response = await fetch(this.#saving.url(), { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) });
      const { status } = response;
      return status >= 500 || status === 429 ? undefined : { status, answer: await response.json() };
    } catch {
      return undefined;
    }
  }

  /** What is waiting for its turn would be lost with the page. */
  #sendAsLeaving(): void {
    if (this.pending.size > 0) navigator.sendBeacon(this.#saving.url(), new URLSearchParams([...this.pending]));
  }

  #tell(): void {
    const isStuck = this.#isFailing && (this.pending.size > 0 || this.#needsAnswer);
    const status = this.#isGone ? 'gone' : isStuck ? 'unsaved' : this.pending.size > 0 ? 'saving' : 'saved';
    const shown = first('#saving') as HTMLElement;
    shown.dataset.saving = status;
    shown.textContent = JSON.parse(`${shown.dataset.words}`)[status];
    const press = this.#waiting;
    if (status !== 'saving') this.#waiting = undefined;
    if (status === 'saved') press?.();
    if (status === 'unsaved' && press) this.#saving.heldUp?.();
  }
}
