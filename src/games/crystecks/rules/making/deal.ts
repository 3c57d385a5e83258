import type { Random } from '../../../../core/random.ts';
import { budgetOf, priceOf } from '../cards/budget.ts';
import { type PrintedCard, rankOf } from '../cards/card.ts';
import { identityOf } from '../cards/check.ts';
import { PRISM } from '../cards/crystals.ts';
import { DECK_SIZE, type DeckLine, MOST_COPIES } from '../cards/deck.ts';

const PAIRS = DECK_SIZE / MOST_COPIES;
/** How many of a deck's pairs should cost each amount of energy from 1. The last stands for any more. */
const CURVE = [2, 5, 4, 3, 2, 1];
const MOST_OTHER_THAN_FIENDS = 5;

/** In points of merit. A card has up to about 15 for being good, and chance adds a few, so that decks differ. */
const MERIT = { favoured: 1000, rarity: 1, spending: 10, chance: 3, excess: -4, colour: -25 };

interface Candidate {
  readonly card: PrintedCard;
  /** A bit for each colour in its cost. */
  readonly colours: number;
  readonly merit: number;
}

/**
 * Fifteen pairs in a few colours, from at least fifteen different cards. It holds all the favoured cards if they are
 * no more than fifteen, and otherwise the fifteen of them that make the best deck.
 */
export function dealDeck(
  cards: readonly PrintedCard[],
  random: Random,
  favoured: readonly PrintedCard[] = [],
): DeckLine[] {
  const byIdentity = new Map([...cards, ...favoured].map((card) => [identityOf(card), card]));
  const candidates = [...byIdentity.values()].map((card) => ({
    card,
    colours: card.cost.reduce<number>((bits, crystal) => (crystal === PRISM ? bits : bits | (1 << (crystal - 1))), 0),
    merit: meritOf(card) + (MERIT.chance * random(100)) / 100 + (favoured.includes(card) ? MERIT.favoured : 0),
  }));
  const decks = Array.from({ length: 2 ** 6 }, (_, allowed) => {
    const playable = candidates.filter(({ colours }) => (colours & ~allowed) === 0);
    const { picked, merit } = bestOf(playable);
    return { picked, merit: merit + MERIT.colour * allowed.toString(2).replaceAll('0', '').length };
  });
  const best = decks.reduce((a, b) => ((b.picked.length - a.picked.length || b.merit - a.merit) > 0 ? b : a));
  return best.picked.sort((a, b) => a.cost.length - b.cost.length).map((card) => ({ card, copies: MOST_COPIES }));
}

function meritOf(card: PrintedCard): number {
  return MERIT.rarity * rankOf(card.rarity) + MERIT.spending * Math.min(1, priceOf(card) / budgetOf(card));
}

/** Takes the card that adds most, again and again. One of a cost or type that the deck has enough of adds less. */
function bestOf(playable: readonly Candidate[]): { picked: PrintedCard[]; merit: number } {
  const left = new Set(playable);
  const picked: PrintedCard[] = [];
  const room = [...CURVE];
  let roomForOthers = MOST_OTHER_THAN_FIENDS;
  const stepOf = ({ cost }: PrintedCard): number => Math.min(cost.length, CURVE.length) - 1;
  const gainOf = ({ card, merit }: Candidate): number => {
    const excess =
      Math.max(0, 1 - (room[stepOf(card)] as number)) + (card.type === 'fiend' ? 0 : Math.max(0, 1 - roomForOthers));
    return merit + MERIT.excess * excess;
  };
  let merit = 0;
  while (picked.length < PAIRS && left.size > 0) {
    const next = [...left].reduce((a, b) => (gainOf(b) > gainOf(a) ? b : a));
    merit += gainOf(next);
    left.delete(next);
    picked.push(next.card);
    (room[stepOf(next.card)] as number)--;
    if (next.card.type !== 'fiend') roomForOthers--;
  }
  return { picked, merit };
}
