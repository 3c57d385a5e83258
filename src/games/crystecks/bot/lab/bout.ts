import type { Random } from '../../../../core/random.ts';
import type { PrintedCard } from '../../rules/cards/card.ts';
import { choose } from '../../rules/duel/choices.ts';
import { type Copy, type Duel, FIRST_HAND, SEATS } from '../../rules/duel/state.ts';
import { keepHand, startDuel } from '../../rules/opening.ts';
import { anyStarter } from '../../rules/sets/starters.ts';
import { medium } from '../levels.ts';

const EFFORT_A_DECISION = 2500;
/** What it takes to be asked at all, in the same units. */
const EFFORT_A_QUESTION = 10;
/** Over twenty usual duels' worth. Cards that are over budget can loop for ever, and such a duel is a draw. */
const EFFORT_A_DUEL = 150_000;

/** One duel, as the deck under test saw it. */
export interface Bout {
  /** 1, 0, or a half for a draw. */
  readonly won: number;
  readonly drawn: ReadonlySet<PrintedCard>;
  readonly cast: ReadonlySet<PrintedCard>;
  readonly effort: number;
}

/**
 * Plays these cards, the top one first, against a starter. Nobody redraws, so the order holds.
 * For speed the medium bots get the duel itself and not a view. They look ahead only to the end of the turn and cast
 * nothing while they do, so a hidden card can sway them by its cost alone.
 */
export function playBout(order: readonly PrintedCard[], random: Random): Bout {
  const duel = stacked(order, random);
  const cast = new Set<PrintedCard>();
  let spent = 0;
  while (duel.question && !duel.ending && spent < EFFORT_A_DUEL) {
    const effort = { left: EFFORT_A_DECISION };
    const choice = medium(duel, { random, effort });
    if (choice.kind === 'cast' && choice.copy.owner === 1) cast.add(choice.copy.card);
    choose(duel, choice, random);
    spent += EFFORT_A_QUESTION + EFFORT_A_DECISION - effort.left;
  }
  const winner = duel.ending?.winner;
  const drawn = new Set(order.slice(0, order.length - duel.sides[0].deck.length));
  return { won: winner ? Number(winner === 1) : 0.5, drawn, cast, effort: spent };
}

function stacked(order: readonly PrintedCard[], random: Random): Duel {
  const starter = anyStarter(random);
  const options = { manner: 'leisure', guided: false } as const;
  const duel = startDuel({ seatCount: 2, rematches: 0, options, loadouts: [starter, starter] }, random);
  const [side] = duel.sides;
  const copies = [...side.hand, ...side.deck].map((copy, at): Copy => ({ ...copy, card: order[at] as PrintedCard }));
  Object.assign(side, { hand: copies.slice(0, FIRST_HAND), deck: copies.slice(FIRST_HAND).reverse() });
  duel.log = undefined;
  for (const seat of SEATS) keepHand(duel, seat, false, random);
  return duel;
}
