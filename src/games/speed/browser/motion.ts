import { all, aroundSwaps, first, mySeat } from '../../../browser/dom.ts';
import { fly, reducedMotion } from '../../../browser/table/flight.ts';
import { flourish } from './flourish.ts';
import { handCards, PILES, topOf } from './parts.ts';
import { THROW_MS, whereSent } from './plays.ts';
import { type Audible, isFlip, readAudible } from './sounds.ts';

/** Brief, since every card in the air is one that somebody is waiting to read. */
const PLAY_MS = 220;
const DRAW_MS = 180;
const TURN_MS = 180;
const DEAL_STAGGER_MS = 40;
const ROUND_CARDS = 8;
const MATCH_CARDS = 32;

/** Motion is played back onto a page that is already right, so it never delays a frame or a play. */
export function animateCards(): void {
  aroundSwaps(readAudible, (before) => {
    if (reducedMotion.matches || document.hidden) return;
    const now = readAudible();
    if (now.stage === 'dealt' && before.stage !== 'dealt') deal();
    else if (before.tops[0] === undefined && now.tops[0] !== undefined) reveal();
    else if (isFlip(before, now)) flip(before, now);
    else land(before);
    if (now.stage !== before.stage) celebrate(now);
  });
}

function boxOf(selector: string): DOMRect | undefined {
  return first(selector)?.getBoundingClientRect();
}

function turnOver(card: Element | undefined): void {
  card?.animate([{ offset: 0, transform: 'scaleX(0)' }], { duration: TURN_MS, easing: 'ease-out' });
}

function deal(): void {
  const middle = boxOf('[data-centre]');
  for (const cards of ['.backs.at-1 i, .stock.at-1', '.backs.at-2 i, .stock.at-2', '.reserve']) {
    for (const [index, card] of all(cards).entries()) fly(card, middle, (index + 1) * DEAL_STAGGER_MS);
  }
}

function reveal(): void {
  for (const card of [...PILES.map(topOf), ...handCards()]) turnOver(card);
}

function flip(before: Audible, now: Audible): void {
  for (const [index, pile] of PILES.entries()) {
    const [top, reserve] = [topOf(pile), first(`#reserve-${pile} button`)];
    if (!top || !reserve) continue;
    fly(top, reserve.getBoundingClientRect(), 0, PLAY_MS);
    turnOver(top);
    const rebuilt = (now.reserves[index] ?? 0) > (before.reserves[index] ?? 0);
    if (rebuilt) fly(reserve, boxOf(`[data-centre="${pile}"]`), 0);
  }
}

function land(before: Audible): void {
  for (const [index, pile] of PILES.entries()) {
    const top = topOf(pile);
    const { card, by } = top?.dataset ?? {};
    if (!top || !card || card === before.tops[index]) continue;
    for (const earlier of top.getAnimations()) earlier.cancel();
    const sent = whereSent(card);
    if (sent) fly(top, sent, 0, THROW_MS);
    else fly(top, boxOf(`.backs.at-${by} i:last-child`) ?? boxOf(`.backs.at-${by}`), 0, PLAY_MS);
  }
  for (const drawn of handCards().filter(({ value }) => !before.hand.includes(value))) {
    fly(drawn, boxOf(`.stock.at-${mySeat()}`), 0, DRAW_MS);
  }
}

function celebrate({ stage }: Audible): void {
  const me = mySeat();
  if (first('.news.won')) flourish(ROUND_CARDS);
  if (stage === 'finished' && (!me || first(`.podium .place-1.at-${me}`))) flourish(MATCH_CARDS);
}
