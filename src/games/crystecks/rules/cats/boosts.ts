import { BLUE, COLOURS, CYAN, GREEN, MAGENTA, PRISM, RED, YELLOW } from '../cards/crystals.ts';
import { joined, NO_BOOST } from '../duel/changes.ts';
import { type Boost, type Piece, pieceOf } from '../duel/state.ts';
import type { ActionRow, Measure } from './action.ts';
import { bitOf, type Keyword } from './keywords.ts';

type Boosting = Pick<ActionRow, 'en' | 'sr' | 'takes' | 'usual' | 'helps' | 'boost' | 'lasts' | 'apply'>;

/** The actions that change a fiend's power, health or keywords. */
export const BOOSTS: Readonly<Record<string, ActionRow>> = {
  strengthen: {
    ...{ code: 5, rarity: 'common', crystals: [GREEN, YELLOW, CYAN, PRISM], ...numbers('turn', 1, 1), most: 5 },
  },
  grow: {
    ...{ code: 6, rarity: 'common', crystals: [PRISM, ...COLOURS], ...numbers('good', 1, 1), most: 4 },
  },
  weaken: {
    ...{ code: 7, rarity: 'common', crystals: [MAGENTA, BLUE, CYAN], ...numbers('turn', -1, -1), most: 5 },
  },
  wither: {
    ...{ code: 8, rarity: 'common', crystals: [MAGENTA, YELLOW], ...numbers('good', -1, -1), most: 4 },
  },
  enrage: {
    ...{ code: 21, rarity: 'common', crystals: [RED, GREEN, MAGENTA], ...numbers('turn', 1, 0), most: 5 },
  },
  sharpen: {
    ...{ code: 22, rarity: 'common', crystals: [RED, YELLOW, MAGENTA, CYAN], ...numbers('good', 1, 0), most: 4 },
  },
  lend: {
    ...{ code: 23, rarity: 'common', crystals: COLOURS, ...granting('turn'), namesKeyword: true },
  },
  teach: {
    ...{ code: 24, rarity: 'common', crystals: COLOURS, ...granting('good'), namesKeyword: true },
  },
  dull: {
    ...{ code: 28, rarity: 'common', crystals: [CYAN, BLUE, YELLOW], ...numbers('good', -1, 0), most: 5 },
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
