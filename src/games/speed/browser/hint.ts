import { all, first, onHtmx, prompt } from '../../../browser/dom.ts';
import { handCards, pileNumbered, pilesFor } from './parts.ts';

/** Spotting a play is the game, so the page keeps quiet about one for this long. */
const STALL_MS = 8000;
const HINTED = 'data-local-hinted';

let stall: { readonly position: string; readonly timer: number; overdue: boolean } | undefined;

/** Points out a play to someone who has long had one, and at once in the tutorial. */
export function offerHints(): void {
  follow();
  onHtmx('after:swap', follow);
}

/** The opponent's plays do not restart the wait, as long as they leave me one. */
function follow(): void {
  const position = first('[data-fits]') && `${prompt()} ${handCards().map(({ value }) => value)}`;
  if (position !== stall?.position) {
    clearTimeout(stall?.timer);
    stall = position ? { position, timer: setTimeout(expire, STALL_MS), overdue: false } : undefined;
  }
  show();
}

function expire(): void {
  if (stall) stall.overdue = true;
  show();
}

function show(): void {
  const tutored = first('.tutored') !== undefined;
  const card = tutored || stall?.overdue ? first('[data-fits]') : undefined;
  const marked = card ? [card, pileNumbered(pilesFor(card)[0] ?? '')] : [];
  for (const element of all(`[${HINTED}]`)) if (!marked.includes(element)) element.removeAttribute(HINTED);
  for (const element of marked) element?.setAttribute(HINTED, '');

  const nudge = first('#nudge');
  const words = card && !tutored ? `${nudge?.dataset.label} ${card.ariaLabel}` : '';
  if (nudge && nudge.textContent !== words) nudge.textContent = words;
}
