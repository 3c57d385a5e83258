import { all, closest, first, onHtmx } from '../../../../browser/dom.ts';
import {
  type Action,
  type Bindings,
  holderOf,
  isBindable,
  parseBindings,
  rebound,
  USUAL,
  type Use,
} from './bindings.ts';
import { labelOf, readLayout, showLabels } from './labels.ts';

const STORED = 'hover-duel keys';

let bindings = parseBindings(localStorage.getItem(STORED));

export function currentBindings(): Bindings {
  return bindings;
}

/** Works the panel in which keys are changed, and keeps the labels true wherever keys are shown. */
export function openKeyPanel(): void {
  const relabel = (): void => showLabels(bindings);
  const followLayout = (): Promise<void> => readLayout().then(relabel);
  relabel();
  void followLayout();
  onHtmx('after:swap', relabel);
  window.addEventListener('focus', followLayout);
  window.addEventListener('storage', () => {
    bindings = parseBindings(localStorage.getItem(STORED));
    relabel();
  });

  document.addEventListener('click', (event) => {
    const button = closest(event, '.rebind');
    if (button || waiting()) waitAt(button === waiting() ? undefined : button);
    if (!closest(event, '#reset-keys')) return;
    keep(USUAL);
    say('reset');
  });
  first('#controls')?.addEventListener('toggle', () => waitAt(undefined));
  window.addEventListener('keydown', takeKey, { capture: true });
}

function waiting(): HTMLElement | undefined {
  return first('.rebind[aria-pressed=true]');
}

function waitAt(button: HTMLElement | undefined): void {
  for (const each of all('.rebind')) each.setAttribute('aria-pressed', `${each === button}`);
  say(button ? 'asking' : 'idle');
}

function takeKey(event: KeyboardEvent): void {
  const { code, repeat } = event;
  const key = waiting()?.querySelector('kbd');
  if (!key) return;
  if (code !== 'Tab') event.preventDefault();
  event.stopImmediatePropagation();
  // The Enter that pressed the button may still be down.
  if (repeat) return;
  if (code === 'Escape' || code === 'Tab') waitAt(undefined);
  else if (isBindable(code)) bind({ set: Number(key.dataset.set), action: key.dataset.action as Action }, code);
  else say('reserved');
}

function bind(use: Use, code: string): void {
  const old = bindings[use.set]?.[use.action] as string;
  const isSwap = code !== old && holderOf(bindings, code) !== undefined;
  // Firefox presses the focused button when Space comes up, whatever was done as it went down.
  window.addEventListener('keyup', (release) => release.preventDefault(), { capture: true, once: true });
  waitAt(undefined);
  keep(rebound(bindings, use, code));
  if (isSwap) say('swapped', `${labelOf(code)} ⇄ ${labelOf(old)}`);
}

function keep(changed: Bindings): void {
  bindings = changed;
  showLabels(bindings);
  localStorage.setItem(STORED, JSON.stringify(bindings));
}

function say(what: 'idle' | 'asking' | 'reserved' | 'swapped' | 'reset', detail = ''): void {
  const status = first('#key-status');
  if (status) status.textContent = `${status.dataset[what]} ${detail}`.trim();
}
