import { all, aroundSwaps, first } from '../../../browser/dom.ts';
import { FLY_MS, fly, reducedMotion } from '../../../browser/table/flight.ts';

const DEAL_STAGGER_MS = 45;

interface Table {
  readonly centre: readonly string[];
  readonly held: ReadonlyMap<string, DOMRect>;
  readonly turn: string | undefined;
  readonly deal: string | undefined;
  readonly summary: string | undefined;
}

/** Motion is played back onto a page that is already right, so it never delays a frame or a click. */
export function animateCards(lookMs: number): void {
  aroundSwaps(readTable, (before) => {
    const summary = first('.summary');
    if (summary && summary.id !== before.summary) reveal(summary, lookMs);
    if (reducedMotion.matches || document.hidden) return;

    const landed = all('[data-centre] [data-card]').filter((card) => !before.centre.includes(keyOf(card)));
    const [card] = landed;
    if (card && landed.length === 1) fly(card, before.held.get(`h${card.dataset.card}`) ?? seatRect(before.turn), 0);
    if (first('[data-deal]')?.dataset.deal !== before.deal) deal();
  });
}

function readTable(): Table {
  return {
    centre: all('[data-centre] [data-card]').map(keyOf),
    held: new Map(all('.hand button, .open-hand i').map((card) => [card.id, card.getBoundingClientRect()])),
    turn: first('[data-turn]')?.dataset.turn,
    deal: first('[data-deal]')?.dataset.deal,
    summary: first('.summary')?.id,
  };
}

function keyOf(card: HTMLElement): string {
  return `${card.parentElement?.id} ${card.dataset.card}`;
}

function seatRect(seat: string | undefined): DOMRect | undefined {
  return document.getElementById(`seat-${seat}`)?.getBoundingClientRect();
}

function deal(): void {
  const dealer = seatRect(first('[data-dealer]')?.dataset.dealer);
  for (const hand of all('.hand, .backs')) {
    for (const [index, card] of [...hand.children].entries()) fly(card, dealer, index * DEAL_STAGGER_MS);
  }
}

/** The summary waits until the last card has been seen. */
function reveal(panel: HTMLElement, delay: number): void {
  const duration = reducedMotion.matches ? 0 : FLY_MS;
  panel.animate([{ offset: 0, opacity: 0, visibility: 'hidden' }], { duration, delay, fill: 'backwards' });
}
