import { abilitiesOf, type Effect, isStanding } from '../cats/codes.ts';
import { type Host, hostOf } from '../cats/entry.ts';
import { keywordsOf } from '../cats/keywords.ts';
import { sideReached } from '../cats/targets.ts';
import type { CardRules, Rarity } from './card.ts';
import { PRISM } from './crystals.ts';

const POINTS_FOR_A_CARD = 14;
const POINTS_AN_ENERGY = 18;
/** For each coloured energy after the first, since such a cost is harder to pay. */
const POINTS_A_COLOUR = 3;
const POINTS_FOR_RARITY: Readonly<Record<Rarity, number>> = { common: 0, uncommon: 3, rare: 6, mythic: 12 };

const POWER_PRICE = 10;
const HEALTH_PRICE = 10;
/** A cantrip can be cast at the best moment, and a Prism card fits in any deck. */
const CANTRIP_WEIGHT = 1.1;
const PRISM_WEIGHT = 1.2;
/** An effect that comes with a fiend costs no card of its own. */
const ARRIVING_FIEND_WEIGHT = 1.15;
/** For what goes on firing, or stands, on a charm that few cards can remove. */
const LASTING_CHARM_WEIGHT = 1.2;
/** Hurting oneself or helping the enemy still has its uses, so it is cheap but never earns points back. */
const CONTRARY_WEIGHT = 0.3;

/** The points that a card of this cost and rarity may spend. */
export function budgetOf({ cost, rarity }: Pick<CardRules, 'cost' | 'rarity'>): number {
  const coloured = cost.filter((crystal) => crystal !== PRISM).length;
  const forCost = POINTS_AN_ENERGY * cost.length + POINTS_A_COLOUR * Math.max(0, coloured - 1);
  return POINTS_FOR_A_CARD + forCost + POINTS_FOR_RARITY[rarity];
}

/** The points that a card spends. */
export function priceOf(card: CardRules): number {
  const abilities = abilitiesOf(card);
  const keywords = keywordsOf(abilities).reduce((sum, keyword) => sum + keyword.price(card.power), 0);
  const effects = abilities.effects.reduce((sum, effect) => sum + effectPrice(effect, card), 0);
  return POWER_PRICE * card.power + HEALTH_PRICE * card.health + keywords + effects;
}

export function effectPrice(effect: Effect, card: CardRules): number {
  const { moment, proviso, action, target } = effect;
  const host = hostOf(card);
  const side = sideReached(target, host);
  const weights = [
    moment.weight,
    proviso?.weight ?? 1,
    target.weight,
    hostWeight(effect, host),
    target.things.includes('fiend') ? 1 : (action.playerShare ?? 1),
    side === (action.helps ? 'theirs' : 'mine') ? CONTRARY_WEIGHT : 1,
    card.type === 'cantrip' ? CANTRIP_WEIGHT : 1,
    card.crystal === PRISM ? PRISM_WEIGHT : 1,
  ];
  return Math.round(weights.reduce((price, weight) => price * weight, action.price(effect)));
}

function hostWeight(effect: Effect, host: Host): number {
  if (effect.moment.on === 'arrival') return host === 'fiend' ? ARRIVING_FIEND_WEIGHT : 1;
  const isLasting = host === 'battlefield-charm' || host === 'player-charm';
  return isLasting || (isStanding(effect) && effect.target.side === 'theirs') ? LASTING_CHARM_WEIGHT : 1;
}
