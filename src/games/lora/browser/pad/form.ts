import { all, first, prompt, room } from '../../../../browser/dom.ts';
import { countsOf, type Draft, sumOf } from './draft.ts';
import type { Row } from './rows.ts';

export interface Shown {
  readonly row: Row;
  readonly draft: Draft;
  /** It has been saved, and cannot be changed until the server answers. */
  readonly isSent: boolean;
  readonly note: string;
}

export function entryForm(): HTMLFormElement | undefined {
  return first<HTMLFormElement>('#entry');
}

/** The part of the form that asks about this draft's contract, or for the contract itself. */
export function questionsOf({ contract = '' }: Draft): HTMLElement | undefined {
  return first(`[data-asks="${contract}"]`);
}

export function totalOf(draft: Draft): number | undefined {
  return Number(questionsOf(draft)?.dataset.total) || undefined;
}

/** The fields of a move. Undefined while a question is unanswered. */
export function figuresOf(draft: Draft): Draft | undefined {
  const asks = (selector: string): boolean => Boolean(questionsOf(draft)?.querySelector(selector));
  const { contract, card, trick, together, passes = 0 } = draft;
  const counts = countsOf(draft, totalOf(draft));
  const isOpen =
    (asks('[data-count]') && counts.includes(null)) ||
    (asks('[data-taker=card]') && !card) ||
    (asks('[data-taker=trick]') && !trick);
  if (!contract || isOpen) return undefined;
  return {
    contract,
    ...(asks('[data-count]') && { counts }),
    ...(card && { card }),
    ...(trick && { trick }),
    ...(asks('#passes') && { passes }),
    ...(together && { together }),
  };
}

/** Why the counts pressed so far cannot be right, if they cannot. */
export function wrongSum(draft: Draft): string | undefined {
  const total = totalOf(draft);
  const counts = countsOf(draft, total);
  const sum = sumOf(counts);
  if (total === undefined || sum === total || (sum < total && counts.includes(null))) return undefined;
  return entryForm()?.dataset.wrongSum?.replace('{sum}', `${sum}`).replace('{total}', `${total}`);
}

/** Makes the form show this, whatever a frame or a press has done to it. */
export function showForm(shown: Shown | undefined): void {
  room.classList.toggle('entering', shown !== undefined);
  entryForm()?.toggleAttribute('hidden', !shown);
  if (!shown) return;
  const { row, draft, isSent, note } = shown;
  const questions = questionsOf(draft);
  for (const part of all('[data-asks]')) part.hidden = part !== questions;
  for (const choice of all<HTMLButtonElement>('[name=contract]')) choice.hidden = !row.contracts.includes(choice.value);
  write('#entry-title', questions?.dataset.title ?? first('#entry-title')?.dataset.choosing ?? '');
  write('#entry-label', row.label);
  write('#entry-note', note);
  first('#entry-note')?.classList.toggle('calm', isSent);
  first('.told')?.toggleAttribute('disabled', isSent);
  first('#rechoose')?.toggleAttribute('hidden', !draft.contract || row.contracts.length < 2 || isSent);
  first('#erase')?.toggleAttribute('hidden', !row.isLatest || isSent);
  first('#erase')?.setAttribute(
    'data-frame',
    JSON.stringify({ event: 'move', do: 'erase', deal: row.deal, prompt: prompt() }),
  );
  first('#save')?.toggleAttribute('hidden', !draft.contract);
  first('#save')?.setAttribute('aria-disabled', `${isSent || !figuresOf(draft) || wrongSum(draft) !== undefined}`);
  if (questions) showAnswers(questions, draft);
}

function showAnswers(questions: HTMLElement, draft: Draft): void {
  const counts = countsOf(draft, totalOf(draft));
  for (const input of questions.querySelectorAll('input')) {
    const { count, taker } = input.dataset;
    if (count) {
      input.checked = counts[Number(count)] === Number(input.value);
      input.classList.toggle('follows', input.checked && (draft.counts?.[Number(count)] ?? null) === null);
    } else if (taker) input.checked = draft[taker as 'card' | 'trick'] === Number(input.value);
    else {
      input.checked = draft.together === true;
      input.disabled = !draft.card || draft.card !== draft.trick;
    }
  }
  write('#passes', `${draft.passes ?? 0}`);
}

/** A screen reader would repeat a text that is written again. */
function write(selector: string, text: string): void {
  const element = first(selector);
  if (element && element.textContent !== text) element.textContent = text;
}
