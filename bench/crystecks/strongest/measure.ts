import type { CardRules } from '../../../src/games/crystecks/rules/cards/card.ts';
import { checkCard } from '../../../src/games/crystecks/rules/cards/check.ts';
import { hasTooManyCopies } from '../../../src/games/crystecks/rules/cards/deck.ts';
import { STARTERS } from '../../../src/games/crystecks/rules/sets/starters.ts';
import { checkNone, figure, heading, sum, wordShare } from '../../driver/report.ts';
import { shareOut } from '../../driver/workers.ts';
import type { Pairing, Played } from '../duel.ts';
import { checkShare, type Plan, shareOf } from '../shares.ts';
import { notationOf } from './notation.ts';
import { deckOf, TRIAL_DUELS, type Tried } from './quick-duel.ts';
import { type Found, searchDecks } from './search.ts';

const MOST_PERCENT = 70;
const QUICK_DUELS = 60_000;
const HEAT_DUELS = 120;
const FINAL_DUELS = 720;
/** The search, the heat and the final each have seeds of their own, so luck in one flatters no deck in the next. */
const SEEDS_APART = 10_000_000;

export async function measureStrongest({ workers, seed, percent }: Plan): Promise<void> {
  const scaled = (duels: number): number => Math.ceil((duels * percent) / 100 / TRIAL_DUELS) * TRIAL_DUELS;
  heading(`The strongest legal decks found in about ${scaled(QUICK_DUELS)} quick duels against the starters`);
  const finalists = await searchDecks((trials) => shareOut<Tried>(workers, trials), scaled(QUICK_DUELS), seed);
  const wins: number[] = [];
  for (const { name, cards, shares } of finalists) {
    const heat = (await amongExperts(cards, scaled(HEAT_DUELS), { workers, seed: seed + SEEDS_APART })).flat();
    figure(`From "${name}"`, `${wordShare(shares)} in quick duels, ${wordShare(heat)} in ${heat.length} among experts`);
    wins.push(sum(heat));
  }

  const { name, cards } = finalists[wins.indexOf(Math.max(...wins))] as Found;
  heading(`The best of them, from "${name}", with two of each`);
  for (const card of cards) console.log(`    ${notationOf(card)}`);
  checkNone(
    'Rules that it breaks',
    cards.flatMap((card) => checkCard(card)).length + Number(hasTooManyCopies(deckOf(cards).lines)),
  );
  const final = await amongExperts(cards, scaled(FINAL_DUELS), { workers, seed: seed + 2 * SEEDS_APART });
  for (const [starter, { name }] of STARTERS.entries())
    figure(`Against ${name}`, wordShare(final[starter] as number[]));
  checkShare(`Against all, ${final.flat().length} duels among experts`, final.flat(), 0, MOST_PERCENT);
}

/** For each starter, the deck's share of each duel. It has each seat equally often. */
async function amongExperts(
  cards: readonly CardRules[],
  length: number,
  { workers, seed }: Omit<Plan, 'percent'>,
): Promise<number[][]> {
  const deck = deckOf(cards);
  const pairings = Array.from({ length }, (_, index): Pairing => {
    const starter = Math.floor(index / 2) % STARTERS.length;
    return { players: ['expert', 'expert'], decks: index % 2 ? [starter, deck] : [deck, starter], seed: seed + index };
  });
  const played = await shareOut<Played>(workers, pairings);
  return STARTERS.map((_, starter) =>
    played
      .filter(({ decks }) => decks.includes(starter))
      .map((duel) => 1 - shareOf(duel, duel.decks.indexOf(starter) + 1)),
  );
}
