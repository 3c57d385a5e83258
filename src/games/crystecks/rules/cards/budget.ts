import { abilitiesOf, type Effect, isStanding } from '../cats/codes.ts';
import { type Host, hostOf } from '../cats/entry.ts';
import { type Keyword, keywordsOf } from '../cats/keywords.ts';
import { sideReached } from '../cats/targets.ts';
import type { Figures, PriceList } from '../prices/price-list.ts';
import { VERSION_1 } from '../prices/version-1.ts';
import type { CardRules } from './card.ts';
import { PRISM } from './crystals.ts';

/** A set's file is checked against the list of its own version, so a release may add a list, and edits none. */
const PRICE_LISTS: readonly PriceList[] = [VERSION_1];
/** The latest version. There is every version from 1 to this. */
export const SET_VERSION: number = PRICE_LISTS.length;

/** The points that a card of this cost and rarity may spend. */
export function budgetOf({ cost, rarity }: Pick<CardRules, 'cost' | 'rarity'>, version: number = SET_VERSION): number {
  const { budgets, aColour, rarities } = pricesOf(version);
  const coloured = cost.filter((crystal) => crystal !== PRISM).length;
  const forCost = budgets[Math.max(0, Math.min(cost.length, budgets.length) - 1)] as number;
  return forCost + aColour * Math.max(0, coloured - 1) + rarities[rarity];
}

/** The points that a card spends. */
export function priceOf(card: CardRules, version: number = SET_VERSION): number {
  const { aPower, aHealth } = pricesOf(version);
  const abilities = abilitiesOf(card);
  const keywords = keywordsOf(abilities).reduce((sum, keyword) => sum + keywordPrice(keyword, card.power, version), 0);
  const effects = abilities.effects.reduce((sum, effect) => sum + effectPrice(effect, card, version), 0);
  return aPower * card.power + aHealth * card.health + keywords + effects;
}

export function keywordPrice({ id }: Keyword, power: number, version: number = SET_VERSION): number {
  const [price, aPower] = pricesOf(version).keywords[id];
  return price + aPower * power;
}

export function effectPrice(effect: Effect, card: CardRules, version: number = SET_VERSION): number {
  const prices = pricesOf(version);
  const { moment, proviso, action, target, amount, keyword } = effect;
  const host = hostOf(card);
  const factors = [
    figureOf(prices.actions, action),
    keyword ? keywordPrice(keyword, prices.usualPower, version) : amount,
    figureOf(prices.conditions, moment),
    proviso ? figureOf(prices.conditions, proviso) : 1,
    figureOf(prices.targets, target),
    hostWeight(effect, host, prices),
    target.things.includes('fiend') ? 1 : (prices.onPlayers[action.id] ?? 1),
    sideReached(target, host) === (action.helps ? 'theirs' : 'mine') ? prices.weights.contrary : 1,
    card.type === 'cantrip' ? prices.weights.cantrip : 1,
    card.crystal === PRISM ? prices.weights.prism : 1,
  ];
  return Math.round(factors.reduce((price, factor) => price * factor));
}

function hostWeight(effect: Effect, host: Host, { weights }: PriceList): number {
  if (effect.moment.on === 'arrival') return host === 'fiend' ? weights.arrivingFiend : 1;
  const isLasting = host === 'battlefield-charm' || host === 'player-charm';
  return isLasting || (isStanding(effect) && effect.target.side === 'theirs') ? weights.lastingCharm : 1;
}

/** No budget pays for a CAT that is newer than the list. */
function figureOf(figures: Figures, { id }: { readonly id: string }): number {
  return figures[id] ?? Infinity;
}

function pricesOf(version: number): PriceList {
  const prices = PRICE_LISTS[version - 1];
  if (!prices) throw new RangeError(`There are no prices of version ${version}`);
  return prices;
}
