import type { Bots } from '../../../core/game.ts';
import { seeded } from '../../../core/random.ts';
import type { Choice } from '../rules/duel/choices.ts';
import { type DuelMove, isSameAct, moveOf } from '../rules/input.ts';
import type { DuelView, OwnView } from '../rules/view.ts';
import { expert } from './expert.ts';
import { imagine } from './imagine.ts';
import { easy, medium } from './levels.ts';
import { stepTowards } from './steps.ts';

const LEVELS = ['easy', 'medium', 'expert'] as const;
/** A first hand needs this many fiends that cost at most `CHEAP`. */
const EARLY_FIENDS = 2;
const CHEAP = 3;
const SEARCH_EFFORT = 6000;
/** For a decision that is made on the event loop. */
const PLAIN_EFFORT = 2500;

export const bots: Bots<DuelView, DuelMove> = {
  levels: LEVELS,
  usual: 'medium',
  searches: ({ table, own }, level) => level === 'expert' && table.turn > 0 && (own as OwnView).moves.length > 1,
  move: moveFor,
  anyMove,
  pauseShare: ({ table, own }) => (own?.draft ? 0 : table.question?.kind === 'window' ? 0.5 : 1),
};

/**
 * The whole choice that a bot of this level makes. Its chance comes from the view, so that it reaches the same choice
 * again at each of the moves that make it up.
 */
export function choiceFor(view: DuelView, level: string): Choice {
  const { table, own } = view;
  const random = seeded((own as OwnView).hand.reduce((seed, { copy }) => (seed * 31 + copy.id) % 2 ** 30, table.asked));
  if (level === 'expert') return expert(view, { random, effort: { left: SEARCH_EFFORT } });
  return (level === 'easy' ? easy : medium)(imagine(view, random), { random, effort: { left: PLAIN_EFFORT } });
}

export function moveFor(view: DuelView, level: string): DuelMove {
  const own = view.own as OwnView;
  if (view.table.turn === 0) {
    const early = own.hand.filter(({ copy: { card } }) => card.type === 'fiend' && card.cost.length <= CHEAP);
    return moveOf({ do: early.length >= EARLY_FIENDS || level === 'easy' ? 'keep' : 'redraw' });
  }
  const step = own.moves.length > 1 ? stepTowards(choiceFor(view, level), view) : undefined;
  // The clock, or a bot that holds a seat, may find a choice that someone else has half made. It finishes that one.
  return own.moves.find((move) => step && isSameAct(move, step)) ?? anyMove(view);
}

/** The last move on offer is the one that ends, passes or confirms, where there is such a move. */
function anyMove({ own }: DuelView): DuelMove {
  return own?.moves.at(-1) as DuelMove;
}
