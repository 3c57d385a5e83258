import type { Random } from '../../../core/random.ts';
import { countOf, DICE_EACH, FACES, type Face } from '../rules/dice.ts';
import type { DiceMove } from '../rules/input.ts';
import type { DiceView } from '../rules/view.ts';
import { atLeast, fairSpread } from './odds.ts';

/** The share of false bids that are taken to be challenged. */
const CHALLENGED = 0.45;

/** How a player behaves who reckons with their own dice and takes all the others as unknown. */
export interface Temper {
  /** Names a face at random once in this many bids. */
  readonly bluffsEvery: number;
  /** Misjudges a chance by up to this many hundredths, either way. */
  readonly error: number;
  /** Jumps to the highest count that is at least this likely. */
  readonly comfort: number;
}

export function byOdds({ table, hand }: DiceView, temper: Temper, random: Random): DiceMove {
  const unseen = fairSpread(table.diceInPlay - DICE_EACH);
  const chanceOf = (count: number, face: Face): number => atLeast(unseen, count - countOf(hand.dice, face));
  const standing = table.bids.at(-1);
  const lowest = hand.counts[0] as number;
  const most = Math.max(...FACES.map((face) => countOf(hand.dice, face)));
  const best = FACES.filter((face) => countOf(hand.dice, face) === most);
  const strongest = best[random(best.length)] as Face;

  if (standing) {
    const misjudged = (random(2 * temper.error + 1) - temper.error) / 100;
    const holds = chanceOf(standing.count, standing.face);
    // A challenge loses if the bid holds. A raise loses only if it is both false and challenged.
    if (holds < 1 && holds + misjudged < (1 - chanceOf(lowest, strongest)) * CHALLENGED) return { event: 'challenge' };
  }
  const count = hand.counts.findLast((each) => chanceOf(each, strongest) >= temper.comfort) ?? lowest;
  const face = random(temper.bluffsEvery) === 0 ? (FACES[random(FACES.length)] as Face) : strongest;
  return { event: 'bid', count, face };
}
