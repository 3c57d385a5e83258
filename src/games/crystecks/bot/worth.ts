import type { Seat } from '../../../core/game.ts';
import { effectPrice, keywordPrice } from '../rules/cards/budget.ts';
import type { CardRules } from '../rules/cards/card.ts';
import { abilitiesOf } from '../rules/cats/codes.ts';
import { keywordsOf } from '../rules/cats/keywords.ts';
import { type Duel, isFiend, other, type Piece, type Side, sideOf, total } from '../rules/duel/state.ts';

/** Worth is in the points of a card's price, so the prices are all that a bot needs to know of a card. */
export const WON = 10_000;
const A_BODY = 10;
const A_POWER = 11;
const A_HEALTH = 8;
const A_CARD = 17;
const A_CARDS_ENERGY = 3;
/** What each attunement adds, the first first. Any more adds nothing. */
const ATTUNEMENTS = [60, 55, 45, 34, 24, 14, 8];
const LIFE = 190;
const SHORT_DECK = 4;

/** How much better this player stands than the other. What lasts only for the turn counts for nothing. */
export function advantage(duel: Duel, seat: Seat): number {
  if (duel.ending) return duel.ending.winner ? (duel.ending.winner === seat ? 1 : -1) * (WON - duel.turn * 100) : 0;
  let sum = sideWorth(sideOf(duel, seat)) - sideWorth(sideOf(duel, other(seat)));
  for (const piece of duel.pieces) sum += piece.copy.owner === seat ? pieceWorth(piece) : -pieceWorth(piece);
  return sum;
}

export function pieceWorth(piece: Piece): number {
  const { copy, forTurn } = piece;
  if (!isFiend(piece)) return lastingWorth(copy.card);
  const power = Math.max(0, piece.power - forTurn.power);
  const health = piece.health - forTurn.health + piece.shield * 0.6;
  const keywords = keywordWorth(piece.keywords & ~forTurn.keywords, power);
  const body = (A_BODY + A_POWER * power + A_HEALTH * health + keywords) * (power === 0 ? 0.5 : 1);
  return body * (piece.lulled ? 0.8 : 1) + lastingWorth(copy.card);
}

/** A point of health matters the more, the fewer there are. */
export function lifeWorth(health: number): number {
  return health <= 0 ? -WON : LIFE * Math.log(health + 5);
}

function sideWorth({ health, shield, hand, deck, attunement }: Side): number {
  let sum = lifeWorth(health + shield) - 40 * Math.max(0, SHORT_DECK - deck.length);
  for (const { card } of hand) sum += A_CARD + A_CARDS_ENERGY * card.cost.length;
  for (let level = total(attunement); level > 0; level--) sum += ATTUNEMENTS[level - 1] ?? 0;
  return sum;
}

function keywordWorth(keywords: number, power: number): number {
  return keywords === 0 ? 0 : keywordsOf({ keywords }).reduce((sum, keyword) => sum + keywordPrice(keyword, power), 0);
}

const lasting = new WeakMap<CardRules, number>();

/** What a card's effects have yet to give, once it is in play. What stands is mostly in the fiends' numbers already. */
function lastingWorth(card: CardRules): number {
  let worth = lasting.get(card);
  if (worth === undefined) {
    const { effects } = abilitiesOf(card);
    worth = effects.reduce((sum, effect) => {
      const { moment, target } = effect;
      const share = moment.on === undefined ? (target.side === 'bearer' ? 0 : 0.5) : moment.on === 'arrival' ? 0 : 0.9;
      return sum + share * effectPrice(effect, card);
    }, 0);
    lasting.set(card, worth);
  }
  return worth;
}
