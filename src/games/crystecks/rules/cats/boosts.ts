import { BLUE, COLOURS, CYAN, GREEN, MAGENTA, PRISM, RED, YELLOW } from '../cards/crystals.ts';
import { joined, NO_BOOST } from '../duel/changes.ts';
import { type Boost, type Piece, pieceOf } from '../duel/state.ts';
import type { ActionRow, Measure } from './action.ts';
import { bitOf, type Keyword } from './keywords.ts';

/** A keyword that is given away is priced as if for a fiend with this much power. */
const USUAL_POWER = 3;

type Boosting = Pick<ActionRow, 'en' | 'sr' | 'takes' | 'usual' | 'helps' | 'boost' | 'lasts' | 'apply'>;

/** The actions that change a fiend's power, health or keywords. */
export const BOOSTS: Readonly<Record<string, ActionRow>> = {
  strengthen: {
    ...{ code: 5, rarity: 'common', crystals: [GREEN, YELLOW, CYAN, PRISM], ...numbers('turn', 1, 1), most: 5 },
    price: ({ amount }) => 9 * amount,
  },
  grow: {
    ...{ code: 6, rarity: 'common', crystals: [PRISM, ...COLOURS], ...numbers('good', 1, 1), most: 4 },
    price: ({ amount }) => 19 * amount,
  },
  weaken: {
    ...{ code: 7, rarity: 'common', crystals: [MAGENTA, BLUE, CYAN], ...numbers('turn', -1, -1), most: 5 },
    price: ({ amount }) => 17 * amount,
  },
  wither: {
    ...{ code: 8, rarity: 'common', crystals: [MAGENTA, YELLOW], ...numbers('good', -1, -1), most: 4 },
    price: ({ amount }) => 22 * amount,
  },
  enrage: {
    ...{ code: 21, rarity: 'common', crystals: [RED, GREEN, MAGENTA], ...numbers('turn', 1, 0), most: 5 },
    price: ({ amount }) => 6 * amount,
  },
  sharpen: {
    ...{ code: 22, rarity: 'common', crystals: [RED, YELLOW, MAGENTA, CYAN], ...numbers('good', 1, 0), most: 4 },
    price: ({ amount }) => 11 * amount,
  },
  lend: {
    ...{ code: 23, rarity: 'common', crystals: COLOURS, ...granting('turn'), namesKeyword: true },
    price: ({ keyword }) => 0.6 * (keyword as Keyword).price(USUAL_POWER),
  },
  teach: {
    ...{ code: 24, rarity: 'common', crystals: COLOURS, ...granting('good'), namesKeyword: true },
    price: ({ keyword }) => (keyword as Keyword).price(USUAL_POWER),
  },
  dull: {
    ...{ code: 28, rarity: 'common', crystals: [CYAN, BLUE, YELLOW], ...numbers('good', -1, 0), most: 5 },
    price: ({ amount }) => 11 * amount,
  },
};

function numbers(lasts: 'turn' | 'good', power: number, health: number): Boosting {
  const sign = power > 0 ? '+' : '−';
  const change = `${sign}{count}/${sign}${health === 0 ? 0 : '{count}'}`;
  return {
    ...boosting(lasts, power > 0, ({ amount }) => ({ power: power * amount, health: health * amount, keywords: 0 })),
    en: `{target} gets ${change}`,
    sr: `{target} dobija ${change}`,
  };
}

function granting(lasts: 'turn' | 'good'): Boosting {
  return {
    ...boosting(lasts, true, ({ keyword }) => ({ ...NO_BOOST, keywords: bitOf(keyword as Keyword) })),
    en: '{target} is {keyword}',
    sr: '{target} dobija „{keyword}“',
  };
}

function boosting(
  lasts: 'turn' | 'good',
  helps: boolean,
  boost: (measure: Measure) => Boost,
): Omit<Boosting, 'en' | 'sr'> {
  const field = lasts === 'turn' ? 'forTurn' : 'forGood';
  return {
    ...{ takes: ['fiend'], usual: helps ? 'ownFiend' : 'enemyFiend', helps, lasts, boost },
    apply(deed) {
      const fiend = pieceOf(deed.duel, deed.target) as Piece;
      fiend[field] = joined(fiend[field], boost(deed));
    },
  };
}
