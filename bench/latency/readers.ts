import { setTimeout as sleep } from 'node:timers/promises';
import { checkNone, figure, spread } from '../driver/report.ts';
import { Archive } from '../mixed/archive.ts';
import { type Answer, request } from '../mixed/request.ts';

const REPLAY_EVERY_MS = 500;
const REVIEWS = 3;
/** As a review's page asks, until it is whole. */
const REVIEW_EVERY_MS = 600;

/** Stores games that the server has never read. The function that it returns reads them, and then gives one that reports. */
export function prepareReaders(url: string, dataDir: string, seconds: number): () => Promise<() => void> {
  const archive = new Archive(dataDir);
  const stored = (count: number): string[] =>
    Array.from({ length: count }, () => `${url}/r/${archive.addTable(1).lastRoundId}`);
  const replays = stored((seconds * 1000) / REPLAY_EVERY_MS).map((game, index) => `${game}/${1 + (index % 28)}`);
  const games = stored(REVIEWS);
  const looks = Math.floor((REVIEWS * seconds * 1000) / REVIEW_EVERY_MS);
  const reviews = Array.from({ length: looks }, (_, index) => `${games[index % REVIEWS]}/review`);
  const spreadOver = (urls: readonly string[]): Promise<Answer[]> =>
    Promise.all(urls.map((each, index) => sleep((index * seconds * 1000) / urls.length).then(() => request(each, {}))));

  return async () => {
    const [replayed, reviewed] = await Promise.all([spreadOver(replays), spreadOver(reviews)]);
    return () => {
      figure(`Cold replays, ${replayed.length}`, spread(replayed.map(({ ms }) => ms)));
      figure(`Looks at ${REVIEWS} reviews, ${reviewed.length}`, spread(reviewed.map(({ ms }) => ms)));
      checkNone(
        'Replays and reviews that failed',
        [...replayed, ...reviewed].filter(({ status }) => status !== 200).length,
      );
    };
  };
}
