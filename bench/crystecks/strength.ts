import { STARTERS } from '../../src/games/crystecks/rules/sets/starters.ts';
import { check, figure, heading, ms, percentile, spread, wordShare, Z } from '../driver/report.ts';
import { shareOut } from '../driver/workers.ts';
import type { Pairing, Played, PlayerName } from './duel.ts';
import { checkShare, type Plan, shareOf } from './shares.ts';

const THINKING_MS = 100;

/** Every deck against every other, from both seats. */
const MEETINGS = STARTERS.flatMap((_, one) => STARTERS.flatMap((_, two) => (one === two ? [] : [[one, two] as const])));

/** Each deal is played twice, with the players changing seats, decks and all. */
export async function measureLevels({ workers, seed, percent }: Plan): Promise<void> {
  const contests: readonly [PlayerName, PlayerName, number, number?][] = [
    ['easy', 'random', 10],
    ['medium', 'random', 10, 85],
    ['medium', 'easy', 10],
    ['expert', 'medium', 10, 60],
  ];
  heading('Duels won, with 95% intervals. A draw counts as a half.');
  for (const [player, against, rounds, target] of contests) {
    const deals = dealsFor(rounds, seed, percent);
    const pairings = deals.flatMap((deal): Pairing[] => [
      { ...deal, players: [player, against] },
      { ...deal, players: [against, player] },
    ]);
    const played = await shareOut<Played>(workers, pairings);
    const shares = played.map((duel) => shareOf(duel, duel.players.indexOf(player) + 1));
    const name = `${player} against ${against}, ${played.length} duels`;
    if (target) checkShare(name, shares, target, 100);
    else figure(name, wordShare(shares));
  }
}

export async function measureBalance({ workers, seed, percent }: Plan): Promise<void> {
  const pairings = dealsFor(100, seed, percent).map((deal): Pairing => ({ ...deal, players: ['expert', 'expert'] }));
  heading(`Among experts, ${pairings.length} duels`);
  const played = await shareOut<Played>(workers, pairings);
  for (const [deck, { name }] of STARTERS.entries()) {
    const shares = played
      .filter(({ decks }) => decks.includes(deck))
      .map((duel) => shareOf(duel, duel.decks.indexOf(deck) + 1));
    checkShare(name, shares, 40, 60);
  }
  checkShare(
    'The first player',
    played.map((duel) => shareOf(duel, duel.first)),
    45,
    55,
  );

  const turns = played.map((duel) => duel.turns / 2);
  const [low, median, high] = [-1, 0, 1].map((side) =>
    percentile(turns, 50 + (side * Z * 50) / Math.sqrt(turns.length)),
  );
  check(
    'Turns each, median',
    `${median} (${low} to ${high})`,
    '6 to 12',
    (median as number) >= 6 && (median as number) <= 12,
  );

  const thinking = played.flatMap(({ thinkingMs }) => thinkingMs);
  const longest = percentile(thinking, 100);
  figure(`The expert's ${thinking.length} searches`, spread(thinking));
  figure(`Over ${THINKING_MS} ms`, thinking.filter((each) => each > THINKING_MS).length);
  check('Longest', ms(longest), `at most ${THINKING_MS} ms`, longest <= THINKING_MS);
}

function dealsFor(rounds: number, seed: number, percent: number): Omit<Pairing, 'players'>[] {
  const length = Math.ceil((rounds * percent) / 100) * MEETINGS.length;
  return Array.from({ length }, (_, index) => ({
    decks: MEETINGS[index % MEETINGS.length] as [number, number],
    seed: seed + index,
  }));
}
