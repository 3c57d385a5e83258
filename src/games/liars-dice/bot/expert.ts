import type { Seat } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { countOf, DICE_EACH, FACES, type Face } from '../rules/dice.ts';
import type { DiceMove } from '../rules/input.ts';
import type { DiceView } from '../rules/view.ts';
import { atLeast, fairSpread, type Spread, together } from './odds.ts';
import { bluffRate, readCup } from './reading.ts';

/** How many counts above the standing bid are weighed. */
const REACH = 6;
/** A player is taken to challenge half the time at this chance that a bid holds, and less and less above it. */
const DOUBT = 0.3;
const DOUBT_WIDTH = 0.08;
/** Costs are blurred by up to this many hundredths of a beer, so that a bid does not give the cup away. */
const BLUR = 6;
/** Once in this many turns it would give this much of a beer to name a face that it does not hold. */
const BLUFFS_EVERY = 4;
const BLUFF_WORTH = 0.25;
/** What the turn coming round again costs, when the bid has passed all hope. */
const CORNERED = 0.4;

/** What is believed of one face: how many I hold, how many the next player does, and how many the rest do. */
interface Belief {
  readonly face: Face;
  readonly mine: number;
  readonly next: Spread;
  readonly rest: Spread;
}

/** Reads the other cups from their owners' bids, then makes the move that costs the least beer. */
export function byReading(view: DiceView, random: Random): DiceMove {
  const { table, hand } = view;
  const beliefs = beliefsOf(view);
  const standing = table.bids.at(-1);
  const bluffWorth = random(BLUFFS_EVERY) === 0 ? BLUFF_WORTH : 0;
  const options = hand.counts.slice(0, REACH).flatMap((count) =>
    beliefs.map((belief): { move: DiceMove; cost: number } => ({
      move: { event: 'bid', count, face: belief.face },
      cost: bidCost(view, belief, count) + random(BLUR + 1) / 100 - (belief.mine === 0 ? bluffWorth : 0),
    })),
  );
  if (standing) {
    const { mine, next, rest } = beliefs[standing.face - 1] as Belief;
    const holds = atLeast(together(next, rest), standing.count - mine);
    options.push({ move: { event: 'challenge' }, cost: showdownCost(view, holds) });
  }
  return options.reduce((best, option) => (option.cost < best.cost ? option : best)).move;
}

function beliefsOf({ table, hand }: DiceView): Belief[] {
  const me = hand.seat as Seat;
  const others = [...table.seats.slice(me), ...table.seats.slice(0, me - 1)];
  const cups = others.map((seat) => readCup(seat, table.bids, bluffRate(seat, table.reveals)));
  return FACES.map((face) => {
    const [next, ...rest] = cups.map((cup) => cup[face - 1] as Spread);
    return { face, mine: countOf(hand.dice, face), next: next as Spread, rest: rest.reduce(together, [1]) };
  });
}

/** My own beer counts in full, and a rival's by that rival's share of the table. */
function showdownCost({ table }: DiceView, losing: number): number {
  return losing - (1 - losing) / (table.seats.length - 1);
}

function bidCost(view: DiceView, { mine, next, rest }: Belief, count: number): number {
  const later = costOfReturn(view, count);
  return next.reduce((cost, chance, held) => {
    const challenged = doubt(view, count - held);
    const fails = 1 - atLeast(rest, count - mine - held);
    return cost + chance * (challenged * showdownCost(view, fails) + (1 - challenged) * later);
  }, 0);
}

/** The next player has raised. Each after them may challenge, and if none does it is my turn again. */
function costOfReturn(view: DiceView, count: number): number {
  const { seats, diceInPlay } = view.table;
  const most = Math.max(...FACES.map((face) => countOf(view.hand.dice, face)));
  let returns = 1;
  for (let raises = 1; raises < seats.length - 1; raises++) returns *= 1 - doubt(view, count + raises - 1);
  return returns * CORNERED * (1 - atLeast(fairSpread(diceInPlay - DICE_EACH), count + seats.length - most));
}

/** The chance that a player challenges a bid which needs this many dice from the other cups. */
function doubt({ table }: DiceView, needed: number): number {
  const holds = atLeast(fairSpread(table.diceInPlay - DICE_EACH), needed);
  return 1 / (1 + Math.exp((holds - DOUBT) / DOUBT_WIDTH));
}
