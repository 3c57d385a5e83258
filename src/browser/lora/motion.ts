import { all, aroundSwaps, first } from '../dom.ts';

const FLY_MS = 260;
const DEAL_STAGGER_MS = 45;
const EASING = 'cubic-bezier(0.2, 0.7, 0.3, 1)';

interface Table {
  readonly centre: readonly string[];
  readonly held: ReadonlyMap<string, DOMRect>;
  readonly turn: string | undefined;
  readonly deal: string | undefined;
  readonly summary: string | undefined;
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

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

function fly(card: Element, from: DOMRect | undefined, delay: number): void {
  if (!from) return;
  const scale = Math.min(from.height / card.getBoundingClientRect().height, 1.6);
  const start = { offset: 0, scale: `${scale}`, opacity: delay > 0 ? 0 : 1 };
  const flight = new KeyframeEffect(card, [start], { duration: FLY_MS, delay, easing: EASING, fill: 'backwards' });
  new Animation(flight).play();
  // Scaling also moves a card that a transform has put in its place, so the way is measured after it.
  const to = card.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  flight.setKeyframes([{ ...start, translate: `${x}px ${y}px` }]);
}

/** The summary waits until the last card has been seen. */
function reveal(panel: HTMLElement, delay: number): void {
  const duration = reducedMotion.matches ? 0 : FLY_MS;
  panel.animate([{ offset: 0, opacity: 0, visibility: 'hidden' }], { duration, delay, fill: 'backwards' });
}
