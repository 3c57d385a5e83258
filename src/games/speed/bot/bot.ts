import type { Bots } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { type Card, fits } from '../rules/deck.ts';
import { cardsIn, type Play } from '../rules/layout.ts';
import { at } from '../rules/pair.ts';
import type { SpeedMove } from '../rules/state.ts';
import type { SpeedView } from '../rules/view.ts';

export const LEVELS = ['easy', 'medium', 'expert'] as const;
type Level = (typeof LEVELS)[number];

/** The level against which the page coaches its player. */
export const TUTOR: Level = 'easy';

/** The usual time to spot a play and make it. */
const REACTION_MS: Readonly<Record<Level, number>> = { easy: 4800, medium: 2000, expert: 1000 };
/** Pressing Ready, or the replacement pile, takes no searching. */
const AGREEING_MS = 900;
/** A card that follows one's own was seen coming. */
const FOLLOW_UP = 0.7;
/** Attention wanders once in this many plays. */
const LAPSES = 8;
const LAPSE = 1.6;

/** A bot gets its seat's view and nothing else. */
export const bots: Bots<SpeedView, SpeedMove> = {
  levels: LEVELS,
  usual: 'medium',
  searches: () => false,
  move,
  anyMove: (view) => move(view, TUTOR, () => 0),
  reactionMs,
};

function move({ table, hand }: SpeedView, level: string, random: Random): SpeedMove {
  if (table.stage !== 'racing') return { event: 'ready' };
  if (hand.plays.length === 0) return { event: 'flip' };
  const plays = level === 'expert' ? longestRuns(hand.plays, cardsIn(hand.cards)) : hand.plays;
  return { event: 'play_card', ...(plays[random(plays.length)] as Play) };
}

function reactionMs({ table, hand }: SpeedView, level: string, random: Random): number | undefined {
  const { seat, plays } = hand;
  if (plays.length > 0) {
    const followsOwn = plays.some(({ pile }) => at(table.piles, pile).by === seat);
    const lapse = random(LAPSES) === 0 ? LAPSE : 1;
    return varied(REACTION_MS[level as Level] * (followsOwn ? FOLLOW_UP : 1) * lapse, random);
  }
  const isAsked = table.stage === 'dealt' || table.stage === 'paused' || table.stuck;
  return seat && isAsked && !table.agreed.includes(seat) ? varied(AGREEING_MS, random) : undefined;
}

/** Within 30% either way, and mostly near the middle. */
function varied(ms: number, random: Random): number {
  return Math.round((ms * (70 + random(31) + random(31))) / 100);
}

function longestRuns(plays: readonly Play[], held: readonly Card[]): Play[] {
  const lengths = plays.map(({ card }) => runFrom(card, held));
  return plays.filter((_, index) => lengths[index] === Math.max(...lengths));
}

function runFrom(card: Card, held: readonly Card[]): number {
  const rest = held.filter((other) => other !== card);
  return 1 + Math.max(0, ...rest.filter((next) => fits(next, card)).map((next) => runFrom(next, rest)));
}
