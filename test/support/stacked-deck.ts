import type { Random } from '../../src/core/random.ts';
import type { Hands } from '../../src/games/lora/rules/deal.ts';
import { DECK } from '../../src/games/lora/rules/deck.ts';

/** The draws from which the real shuffle deals exactly these hands. */
export function drawsFor(hands: Hands): number[] {
  const remaining = [...DECK];
  if (hands.some((hand) => hand.length !== 8)) throw new Error('Every hand needs eight cards');
  return hands.flat().map((card) => {
    const index = remaining.indexOf(card);
    if (index < 0) throw new Error(`${card} is dealt twice`);
    remaining.splice(index, 1);
    return index;
  });
}

/** Chance that gives these draws and no more. */
export function scripted(draws: readonly number[]): Random {
  const left = [...draws];
  return (below) => {
    const draw = left.shift();
    if (draw === undefined || draw >= below) throw new Error(`No scripted draw below ${below}`);
    return draw;
  };
}
