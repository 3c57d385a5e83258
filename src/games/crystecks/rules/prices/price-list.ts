import type { Rarity } from '../cards/card.ts';
import type { KeywordId } from '../cats/keywords.ts';

/** By the ids of a CAT table. */
export type Figures = Readonly<Record<string, number>>;

/** All the numbers behind budgets and prices in one version. A weight multiplies the price of an effect. */
export interface PriceList {
  /** The budget of a common card, for each cost from one energy up. */
  readonly budgets: readonly number[];
  /** Added for each energy. A flat sum would do most for the cheapest cards. Colours add nothing: any card attunes to its own. */
  readonly rarities: Readonly<Record<Rarity, number>>;
  readonly aPower: number;
  readonly aHealth: number;
  /** The smallest fiend still blocks, and still carries its effects. */
  readonly leastForPower: number;
  readonly leastForHealth: number;
  /** A price, and what each of the fiend's power adds to it. */
  readonly keywords: Readonly<Record<KeywordId, readonly [number, number]>>;
  /** A keyword that is given away is priced as if for a fiend with this much power. */
  readonly usualPower: number;
  /** For each of the amount. For an action that gives a keyword, it is the share of that keyword's price. */
  readonly actions: Figures;
  /** The weight of an action that can reach only players, where it is not 1. */
  readonly onPlayers: Figures;
  /** In place of `weights.contrary`, for an action that can win when turned round: a player who cannot draw loses. */
  readonly contraries: Figures;
  /** Weights: roughly, how often a moment comes or a proviso holds, and how many things a target reaches. */
  readonly conditions: Figures;
  /** A proviso that always holds for a card of this cost. It saves less and less as the cost comes near. */
  readonly sureAtCost: Figures;
  readonly targets: Figures;
  readonly weights: {
    /** On a fiend, some of the budget has to go on a body. */
    readonly notFiend: number;
    /** It can be cast at the best moment. */
    readonly cantrip: number;
    /** It fits in any deck. */
    readonly prism: number;
    /** For what goes on firing, or stands, on a charm that few cards can remove. */
    readonly lastingCharm: number;
    /** Hurting oneself or helping the enemy still has its uses, so it never earns points back. */
    readonly contrary: number;
  };
}
