import type { Random } from '../../src/core/random.ts';
import { within } from '../driver/lifetime.ts';
import type { Match, OpenMatch } from './stack.ts';

/** Enough to keep both processes busy, and too few to overflow the server's listen queue. */
const OPENING_AT_ONCE = 32;
const PATIENCE_MS = 60_000;

export async function openMatches(open: OpenMatch, url: string, count: number, random: Random): Promise<Match[]> {
  const matches: Match[] = [];
  let begun = 0;
  const openInTurn = async (): Promise<void> => {
    while (begun++ < count) matches.push(await within(PATIENCE_MS, 'a match to open', open(url, random)));
  };
  await Promise.all(Array.from({ length: OPENING_AT_ONCE }, openInTurn));
  return matches;
}

export async function moveTogether(matches: readonly Match[]): Promise<void> {
  await within(PATIENCE_MS, 'a round of moves', Promise.all(matches.map((match) => match.move())));
}

/**
 * Spreads the matches evenly from 0 to `moves` moves in. Those with furthest to go set out first and all arrive
 * together, so that none sits in a summary until its timer deals again.
 */
export async function stagger(matches: readonly Match[], moves: number): Promise<void> {
  for (let round = 1; round < moves; round++) {
    await moveTogether(matches.slice(0, Math.round((matches.length * round) / moves)));
  }
}
