import { all, closest, first, isDisabled } from '../../../../browser/dom.ts';
import { Autosave } from '../autosave.ts';
import { History } from './history.ts';
import { showNotice } from './notice.ts';

declare const htmx: { swap(context: { text: string; target: Element; sourceElement: Element; swap: string }): void };

const SEEDS = 2 ** 31;
const TYPED = '#live input[name]:not([type=hidden], .sticker-editor *)';
const CHOICES = '#live button[type=button][name]:not(.sticker-editor *)';
/** These lead to changes that a draft's Undo cannot take back, after which it would undo something older. */
const BEYOND_UNDO = '.draft :not(.draft-steps a, #to-cards)';

/** What the server says after each change. A draft that has been deleted has only the alert. */
export interface Answer {
  readonly title?: string;
  readonly snapshot?: string;
  readonly regions?: Readonly<Record<string, string>>;
  readonly picture?: { readonly art: string; readonly crystal: number };
  readonly alert?: string;
}

/** What the card editor adds to a page. */
interface Extras {
  query(): string;
  answered(answer: Answer): void;
  chose(): void;
}

/** A page on which every named field and button gives a field its value, and the server says how it then looks. */
export class LivePage {
  readonly autosave: Autosave<Answer>;
  readonly #extras: Extras | undefined;
  readonly #history = new History();
  #snapshot: string;
  #lastField = '';
  #isHeldUp = false;

  constructor(root: HTMLElement, extras?: Extras) {
    this.#extras = extras;
    this.#snapshot = `${root.dataset.snapshot}`;
    this.autosave = new Autosave({
      url: () => `${root.dataset.url}${extras?.query() ?? ''}`,
      answered: (answer) => this.#show(answer),
      heldUp: () => {
        this.#isHeldUp = true;
        showNotice(first('#live-notice')?.dataset.heldUp);
      },
    });
    root.addEventListener('click', (event) => this.#onClick(event));
    this.#followTyping(root);
  }

  /** A run of changes to one field, such as the letters of a name, is undone as one. */
  change(field: string, value: string): void {
    if (field !== this.#lastField) this.#history.remember(this.#snapshot);
    this.#lastField = field;
    this.autosave.set(field, value);
  }

  #onClick(event: Event): void {
    const button = closest<HTMLButtonElement>(event, CHOICES);
    showNotice();
    if (button) this.#press(button);
    if (closest(event, '#undo')) this.#undo();
    // The next page reads what was saved.
    const leaving = closest(event, 'a[href], form button');
    if (!leaving) return;
    if (this.autosave.pending.size > 0) {
      event.preventDefault();
      this.autosave.whenSaved(() => leaving.click());
    } else if (leaving.matches(BEYOND_UNDO)) {
      this.#history.forget();
      this.#lastField = '';
    }
  }

  #press(button: HTMLButtonElement): void {
    const { name, value, dataset } = button;
    const choose = (chosen: string): void => {
      if (!dataset.step) this.#lastField = '';
      this.change(name, chosen);
      this.#extras?.chose();
    };
    const raise = (): void => {
      this.change('cost', `${dataset.cost}`);
      choose(value);
    };
    if (isDisabled(button))
      showNotice(dataset.why, dataset.remedy ? { label: dataset.remedy, apply: raise } : undefined);
    else if (dataset.step) step(button, choose);
    else if (dataset.overwrites === undefined) choose(value);
    else {
      leaveField();
      // What it overwrites can be brought back only from an answer that has it.
      this.autosave.whenSaved(() => choose(dataset.overwrites ? `${Math.floor(Math.random() * SEEDS)}` : ''));
    }
  }

  #undo(): void {
    leaveField();
    this.autosave.whenSaved(() => {
      this.#lastField = '';
      const snapshot = this.#history.takeBack(this.#snapshot);
      if (snapshot) this.autosave.set('restore', snapshot);
    });
  }

  #followTyping(root: HTMLElement): void {
    const on = (type: string, act: (field: HTMLInputElement, event: Event) => void): void =>
      root.addEventListener(type, (event) => {
        const field = closest<HTMLInputElement>(event, TYPED);
        if (field) act(field, event);
      });
    on('input', ({ name, value }) => this.change(name, value));
    // An invented name is there to be typed over.
    on('focusin', (field) => 'invented' in field.dataset && field.select());
    on('focusout', (field) => this.#showSaved(field));
    on('keydown', (field, event) => event instanceof KeyboardEvent && event.key === 'Enter' && field.blur());
  }

  /** A name that was left blank comes back. */
  #showSaved(field: HTMLInputElement): void {
    if (field !== document.activeElement && !this.autosave.pending.has(field.name)) field.value = field.defaultValue;
  }

  /** While more changes are on their way, the controls stay as the player left them. */
  #show(answer: Answer): void {
    const { title, snapshot, regions, alert } = answer;
    if (alert || this.#isHeldUp) showNotice(alert);
    this.#isHeldUp = false;
    if (!title || !snapshot || !regions) return;
    document.title = title;
    this.#snapshot = snapshot;
    for (const [id, text] of Object.entries(regions)) {
      const target = document.getElementById(id) as HTMLElement;
      if (this.autosave.pending.size === 0 || 'preview' in target.dataset)
        htmx.swap({ text, target, sourceElement: target, swap: 'innerMorph' });
    }
    for (const field of all<HTMLInputElement>(TYPED)) this.#showSaved(field);
    this.#extras?.answered(answer);
  }
}

/** It counts on from the number on show, so that quick presses add up before the server answers. */
function step(button: HTMLButtonElement, choose: (value: string) => void): void {
  const stepper = button.parentElement as HTMLElement;
  const shown = stepper.querySelector('output') as HTMLOutputElement;
  const value = Number(shown.textContent) + Number(button.dataset.step);
  if (value < Number(stepper.dataset.least) || value > Number(stepper.dataset.most)) return;
  shown.textContent = `${value}`;
  choose(`${value}`);
}

/** Safari leaves the focus in a field when a button is pressed, and a field that has the focus is never rewritten. */
function leaveField(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}
