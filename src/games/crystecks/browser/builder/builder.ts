import { all, closest, first } from '../../../../browser/dom.ts';
import { noteLayout } from '../../../../browser/page/press.ts';
import { Autosave } from '../autosave.ts';
import { followFilters } from './filters.ts';
import { TILES, tileOf } from './gallery.ts';

const MOST_COPIES = 2;
const ALERT_MS = 5000;
const STEPS: Readonly<Record<string, number>> = { '+': 1, '=': 1, '-': -1 };

/** What the server says of the deck. A deck that has been deleted has only the alert. */
interface Answer {
  readonly deck?: {
    readonly name: string;
    readonly copies: Readonly<Record<string, number>>;
    readonly contents: string;
    readonly list: string;
  };
  readonly alert?: string;
}

let autosave: Autosave<Answer>;
let alertTimer: number | undefined;

export function openBuilder(builder: HTMLElement): void {
  autosave = new Autosave({
    url: () => `${builder.dataset.url}`,
    answered: showAnswer,
    // The fewest copies go first, since they may make room for the others.
    compare: (a, b) => a.localeCompare(b),
  });
  followFilters(first('#filters') as HTMLFormElement);
  followName(first('#deck-name') as HTMLInputElement);
  document.addEventListener('click', (event) => {
    const button = closest<HTMLButtonElement>(event, '.card-copies button, [data-step]');
    const step = Number(button?.dataset.step);
    if (button) setCopies(button.name, step ? copiesOf(tileOf(button.name)) + step : Number(button.value));
    const view = closest<HTMLButtonElement>(event, '.builder-bar button')?.value;
    if (view) showView(builder, view);
  });
  builder.addEventListener('keydown', (event) => {
    const tile = closest(event, TILES);
    if (!tile || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    if (step || /^\d$/.test(event.key))
      setCopies(`${tile.dataset.key}`, step ? copiesOf(tile) + step : Number(event.key));
  });
  builder.addEventListener('submit', (event) => {
    const form = event.target as HTMLFormElement;
    if (autosave.pending.size === 0 || event.defaultPrevented) return;
    event.preventDefault();
    // The answer may replace the form.
    autosave.whenSaved(() => first(`#builder [action="${form.getAttribute('action')}"] button`)?.click());
  });
}

function followName(field: HTMLInputElement): void {
  field.addEventListener('input', () => autosave.set('name', field.value));
  // A name that was left blank comes back.
  field.addEventListener('blur', () => {
    if (!autosave.pending.has('name')) field.value = field.defaultValue;
  });
  field.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter') field.blur();
  });
}

function copiesOf(tile: HTMLElement | undefined): number {
  return Number(tile?.dataset.copies);
}

function size(): number {
  return all(TILES).reduce((sum, tile) => sum + copiesOf(tile), 0);
}

function setCopies(key: string, copies: number): void {
  const tile = tileOf(key);
  if (!tile || copies < 0 || copies > MOST_COPIES || copies === copiesOf(tile)) return;
  const isTooMany = size() - copiesOf(tile) + copies > Number(first('#builder')?.dataset.full);
  warn(isTooMany ? first('#builder-alert')?.dataset.full : '');
  if (isTooMany) return;
  showCopies(tile, copies);
  showSize();
  autosave.set(key, `${copies}`);
}

function showCopies(tile: HTMLElement, copies: number): void {
  tile.dataset.copies = `${copies}`;
  for (const button of tile.querySelectorAll<HTMLButtonElement>('.card-copies button')) {
    button.setAttribute('aria-pressed', `${Number(button.value) === copies}`);
  }
}

function showSize(): void {
  const shown = first('[data-deck-size]') as HTMLElement;
  if (shown.textContent !== `${size()}`) shown.textContent = `${size()}`;
}

/** What was changed since the request left stays as the player sees it. */
function showAnswer({ deck, alert }: Answer): void {
  if (alert) warn(alert, deck ? ALERT_MS : 0);
  if (!deck) return;
  for (const tile of all(TILES)) {
    const key = `${tile.dataset.key}`;
    const copies = deck.copies[key] ?? 0;
    if (!autosave.pending.has(key) && copies !== copiesOf(tile)) showCopies(tile, copies);
  }
  showSize();
  const name = first('#deck-name') as HTMLInputElement;
  name.defaultValue = deck.name;
  if (name !== document.activeElement && !autosave.pending.has('name')) name.value = deck.name;
  document.title = deck.name;
  // A press gives the window its focus, and the answer to that must not replace the button under it.
  const list = first('#deck-list') as HTMLTextAreaElement;
  if (list.value !== deck.list) showContents(deck.contents);
  list.value = deck.list;
}

function showContents(html: string): void {
  const contents = first('#deck-contents') as HTMLElement;
  const buttons = (): HTMLElement[] => all('#deck-contents li button');
  const focused = buttons().find((button) => button === document.activeElement);
  const place = focused ? buttons().indexOf(focused) : 0;
  noteLayout(performance.now());
  contents.innerHTML = html;
  if (focused)
    (document.getElementById(focused.id) ?? buttons()[place] ?? buttons().at(-2))?.focus({ preventScroll: true });
}

function showView(builder: HTMLElement, view: string): void {
  builder.dataset.view = view;
  for (const tab of all<HTMLButtonElement>('.builder-bar button'))
    tab.setAttribute('aria-pressed', `${tab.value === view}`);
  if (builder.getBoundingClientRect().top < 0) builder.scrollIntoView();
}

/** With no time it stays. */
function warn(text = '', shownMs = ALERT_MS): void {
  (first('#builder-alert') as HTMLElement).textContent = text;
  clearTimeout(alertTimer);
  if (text && shownMs) alertTimer = window.setTimeout(() => warn(), shownMs);
}
