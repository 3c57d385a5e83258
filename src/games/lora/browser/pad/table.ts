import { aroundSwaps, closest, first } from '../../../../browser/dom.ts';
import { pressByKey } from '../../../../browser/table/keys.ts';
import { openTable } from '../../../../browser/table/table.ts';
import { countsOf, type Draft, withCount, withTaker } from './draft.ts';
import { questionsOf, totalOf } from './form.ts';
import { change, close, keepEntries, open, openRow, save } from './keeping.ts';
import { showNews } from './rows.ts';

const revision = (): string | undefined => first('[data-revision]')?.dataset.revision;

function onPress(event: MouseEvent): void {
  const row = closest(event, '#enter') ? first('[data-entry][aria-current]') : closest(event, '[data-entry]');
  const contract = closest<HTMLButtonElement>(event, '[name=contract]')?.value;
  const step = Number(closest(event, '[data-step]')?.dataset.step);
  const input = closest<HTMLInputElement>(event, '#entry input');
  if (row) open(Number(row.dataset.line));
  else if (closest(event, '#back')) close();
  else if (contract || closest(event, '#rechoose')) {
    change(() => ({ contract }));
    first('#entry')?.focus();
  } else if (step) change((draft) => withPasses(draft, step));
  else if (input) change((draft) => withAnswer(draft, input));
}

function withPasses(draft: Draft, step: number): Draft {
  const most = Number(first('#passes')?.dataset.most);
  return { ...draft, passes: Math.min(most, Math.max(0, (draft.passes ?? 0) + step)) };
}

function withAnswer(draft: Draft, { dataset: { count, taker }, value, checked }: HTMLInputElement): Draft {
  if (count) return withCount(draft, Number(count), Number(value), totalOf(draft));
  return taker ? withTaker(draft, taker as 'card' | 'trick', Number(value)) : { ...draft, together: checked };
}

/** A digit answers the first open question: a count, or the number of a player. */
function withDigit(draft: Draft, digit: string): Draft {
  const counts = countsOf(draft, totalOf(draft));
  const input = [...(questionsOf(draft)?.querySelectorAll<HTMLInputElement>(`input[value="${digit}"]`) ?? [])].find(
    ({ dataset: { count, taker } }) => (count ? counts[Number(count)] === null : !draft[taker as 'card' | 'trick']),
  );
  return input ? withAnswer(draft, input) : draft;
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || first(':popover-open, .lobby')) return;
  const isOpen = openRow() !== undefined;
  if (event.key === 'Enter' && !closest(event, 'button, a')) {
    event.preventDefault();
    pressByKey(isOpen ? '#save' : '#enter', event);
  } else if (event.key === 'Escape' && isOpen) close();
  else if (event.key === 'Backspace') change(({ contract }) => ({ contract }));
  else if (/^\d$/.test(event.key) && !event.repeat) change((draft) => withDigit(draft, event.key));
}

openTable(() => () => undefined);
keepEntries();
showNews();
aroundSwaps(revision, (before) => before === revision() || showNews());
document.addEventListener('click', onPress);
document.addEventListener('keydown', onKey);
document.addEventListener('submit', (event) => {
  if (!closest(event, '#entry')) return;
  event.preventDefault();
  save();
});
