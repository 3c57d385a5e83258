import { all, aroundSwaps, closest, first } from '../../../../browser/dom.ts';
import { ARROW_STEPS, onGameKey, pressByKey } from '../../../../browser/table/keys.ts';
import { read } from './reading.ts';

const CARD = '[id^=card-]';
const HAND = `#hand ${CARD}`;
/** From the top of the table down. */
const ROWS = [
  ...['#far-side', '#far-field', '#waiting', '#near-field', '#near-side'].map((zone) => `${zone} ${CARD}`),
  HAND,
  '#play button',
];
const ROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };
/** These must be chosen before anything else can be done. */
const TARGETS = '[data-move]:is([value=aim], [value=against], [value=pay])';

export function enableKeyboard(): void {
  onGameKey((event) => obey(event) && event.preventDefault());
  keepFocus();
}

/** Says whether the key was one of the game's. */
function obey(event: KeyboardEvent): boolean {
  const { key, code } = event;
  const thing = closest(event, '.thing');
  if (key in ARROW_STEPS || key in ROW_STEPS) step(ARROW_STEPS[key] ?? 0, ROW_STEPS[key] ?? 0);
  else if (/^\d$/.test(key)) all(HAND)[(Number(key) + 9) % 10]?.focus();
  else if (key === 'Escape') pressByKey('#do-cancel', event);
  else if (code === 'KeyN') pressByKey('#play .main', event);
  else if (code === 'KeyL') first('#log')?.showPopover();
  else if (thing && (code === 'KeyZ' || key === 'z')) read(thing);
  else if (thing && code === 'KeyA') use(thing, '[value=attune]', event);
  else if (thing && code === 'KeyP') use(thing, '[value=cast]', event);
  else return false;
  return true;
}

/** With no such move the enlarged card says why, and with two it offers both. */
function use(thing: Element, move: string, event: KeyboardEvent): void {
  const selector = `#${thing.id} ${move}`;
  if (all(selector).length === 1) pressByKey(selector, event);
  else if (!event.repeat) read(thing);
}

function step(across: number, down: number): void {
  const rows = ROWS.map((row) => all(row)).filter((row) => row.length > 0);
  const focused = document.activeElement?.closest('.thing')?.querySelector(CARD) ?? document.activeElement;
  const rowIndex = rows.findIndex((row) => row.some((control) => control === focused));
  const row = rows[rowIndex];
  if (!row) {
    (first(TARGETS) ?? first(`${CARD}[data-move]`) ?? first(HAND) ?? rows[0]?.[0])?.focus();
    return;
  }
  const index = row.indexOf(focused as HTMLElement);
  const next = rows[rowIndex + down];
  if (down) next?.[Math.min(index, next.length - 1)]?.focus();
  else row.at((index + across) % row.length)?.focus();
}

/** Focus goes to a target when one is asked for, and never by itself to a button that ends the turn. */
function keepFocus(): void {
  aroundSwaps(
    () => {
      const focused = document.activeElement;
      const place = all('#hand .thing').findIndex((thing) => thing.contains(focused));
      const isInPlay = Boolean(focused?.closest('.in-play'));
      return {
        focused,
        place,
        isInPlay,
        isByKey: focused?.matches(':focus-visible'),
        target: first(TARGETS)?.dataset.move,
      };
    },
    ({ focused, place, isInPlay, isByKey, target }) => {
      if (!isInPlay) return;
      const next = first(TARGETS);
      const hand = all(HAND);
      const neighbour = isByKey && place >= 0 ? (hand[place] ?? hand.at(-1)) : undefined;
      if (isByKey && next && next.dataset.move !== target) next.focus();
      else if (first('[data-phase=finished]')) first('.finale .onward button')?.focus({ preventScroll: true });
      else if (document.activeElement !== focused)
        (first(`[id="${focused?.id}"]`) ?? neighbour ?? first('#play'))?.focus({ preventScroll: true });
    },
  );
}
