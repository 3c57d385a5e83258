import { abilitiesOf, type Effect, isStanding } from '../cats/codes.ts';
import { type Host, hostOf } from '../cats/entry.ts';
import { type Keyword, keywordsOf } from '../cats/keywords.ts';
import { sideReached } from '../cats/targets.ts';
import type { Figures, PriceList } from '../prices/price-list.ts';
import { PRICE_LISTS } from '../prices/versions.ts';
import type { CardRules } from './card.ts';
import { PRISM } from './crystals.ts';

/** The latest version. There is every version from 1 to this. */
export const SET_VERSION: number = PRICE_LISTS.length;

/** The points that a card of this cost and rarity may spend. */
export function budgetOf({ cost, rarity }: Pick<CardRules, 'cost' | 'rarity'>, version: number = SET_VERSION): number {
  const { budgets, rarities } = pricesOf(version);
  const forCost = budgets[Math.max(0, Math.min(cost.length, budgets.length) - 1)] as number;
  return forCost + rarities[rarity] * cost.length;
}

/** The points that a card spends. */
export function priceOf(card: CardRules, version: number = SET_VERSION): number {
  const [abilities, power] = [abilitiesOf(card), fullPower(card)];
  const keywords = keywordsOf(abilities).reduce((sum, keyword) => sum + keywordPrice(keyword, power, version), 0);
  const effects = abilities.effects.reduce((sum, effect) => sum + effectPrice(effect, card, version), 0);
  return (card.type === 'fiend' ? bodyPrice(card, pricesOf(version)) : 0) + keywords + effects;
}

export function keywordPrice({ id }: Keyword, power: number, version: number = SET_VERSION): number {
  const [price, aPower] = pricesOf(version).keywords[id];
  return price + aPower * power;
}

export function effectPrice(effect: Effect, card: CardRules, version: number = SET_VERSION): number {
  const prices = pricesOf(version);
  const { moment, action, target, amount, keyword } = effect;
  const host = hostOf(card);
  const isContrary = sideReached(target, host) === (action.helps ? 'theirs' : 'mine');
  const factors = [
    figureOf(prices.actions, action),
    keyword ? keywordPrice(keyword, prices.usualPower, version) : amount,
    figureOf(prices.conditions, moment),
    figureOf(prices.targets, target),
    hostWeight(effect, host, prices),
    target.things.includes('fiend') ? 1 : (prices.onPlayers[action.id] ?? 1),
    isContrary ? (prices.contraries[action.id] ?? prices.weights.contrary) : 1,
    card.type === 'fiend' ? 1 : prices.weights.notFiend,
    card.type === 'cantrip' ? prices.weights.cantrip : 1,
    card.crystal === PRISM ? prices.weights.prism : 1,
  ];
  const price = factors.reduce((product, factor) => product * factor);
  // A fiend that lends itself Drifting whenever it attacks is as good as one that has it.
  const ifPrinted = keyword && reachesItself(effect, card) ? keywordPrice(keyword, fullPower(card), version) : 0;
  return Math.round(Math.max(price, ifPrinted) * provisoWeight(effect, card, prices));
}

function bodyPrice({ power, health }: CardRules, prices: PriceList): number {
  return (
    Math.max(prices.leastForPower, prices.aPower * power) + Math.max(prices.leastForHealth, prices.aHealth * health)
  );
}

/** With what a fiend's own effects can add, since its keywords work on that too. */
function fullPower(card: CardRules): number {
  const own = abilitiesOf(card).effects.filter((effect) => reachesItself(effect, card));
  return own.reduce((power, effect) => power + Math.max(0, effect.action.boost?.(effect).power ?? 0), card.power);
}

function reachesItself({ moment, target }: Effect, { type }: CardRules): boolean {
  return type === 'fiend' && moment.id !== 'dies' && ['itself', 'ownFiend', 'allFiends'].includes(target.id);
}

function provisoWeight({ proviso }: Effect, { cost }: CardRules, { conditions, sureAtCost }: PriceList): number {
  if (!proviso) return 1;
  return Math.max(figureOf(conditions, proviso), Math.min(1, cost.length / (sureAtCost[proviso.id] ?? Infinity)));
}

function hostWeight(effect: Effect, host: Host, { weights }: PriceList): number {
  if (effect.moment.on === 'arrival') return 1;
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
