import { isKey, type Translate } from '../i18n/translate.ts';
import type { Played } from '../match/players.ts';
import type { Listing } from './presenter.ts';
import { minus } from './templates.ts';

const RUNNING = 2;
/** Matches that wait for the visitor, or are played at leisure, may take more of the top of the page. */
const MOST_RUNNING = 6;
const RECENT = 5;

interface Row extends Played {
  readonly gameName: string;
  readonly score: string | undefined;
  readonly date: string;
  readonly href: string;
  /** The decision that waits for the visitor. */
  readonly prompt: string | undefined;
}

interface Tally {
  readonly game: string;
  readonly wins: number;
  readonly played: number;
  readonly averages: readonly { readonly name: string; readonly points: number }[];
}

export interface History {
  /** The most pressing unfinished matches, which go above everything else. */
  readonly running: readonly Row[];
  readonly recent: readonly Row[];
  readonly older: readonly Row[];
  readonly tallies: readonly Tally[];
}

/** A player's matches for the home page: those that wait for their move, other unfinished ones, then the rest. */
export function historyOf(
  games: readonly Played[],
  turns: ReadonlyMap<string, string>,
  catalog: readonly Listing[],
  t: Translate,
): History {
  if (games.length === 0) return { running: [], recent: [], older: [], tallies: [] };
  const rows = games.map((played) => ({
    ...played,
    gameName: nameOf(played.game, t),
    score: played.outcome && wordScore(played.game, played.outcome.score, t),
    date: t.dates.format(played.at),
    href: played.outcome ? `/r/${played.roundId}` : `/m/${played.code}`,
    prompt: played.outcome ? undefined : turns.get(played.code),
  }));
  const finished = rows.filter((row) => row.outcome);
  const unfinished = rows.filter((row) => !row.outcome).sort((a, b) => urgencyOf(b) - urgencyOf(a));
  const onTop = Math.max(RUNNING, Math.min(MOST_RUNNING, unfinished.filter(urgencyOf).length));
  return {
    running: unfinished.slice(0, onTop),
    recent: [...unfinished.slice(onTop), ...finished.slice(0, RECENT)],
    older: finished.slice(RECENT),
    tallies: catalog.flatMap((listing) => tallyOf(games, listing, t)),
  };
}

function wordScore(game: string, count: number, t: Translate): string {
  const own = `${game}.score`;
  return t(isKey(own) ? own : 'home.score', { count, score: minus(count) });
}

function urgencyOf({ prompt, leisure }: Row): number {
  return (prompt ? 2 : 0) + (leisure ? 1 : 0);
}

/** A summary may remember a game that this release does not have. */
function nameOf(game: string, t: Translate): string {
  const key = `${game}.name`;
  return isKey(key) ? t(key) : game;
}

/** Every finished deal counts toward the averages, but only a game played to its end can be won. */
function tallyOf(games: readonly Played[], { game, presenter }: Listing, t: Translate): Tally[] {
  const outcomes = games.flatMap((played) => (played.game === game.id && played.outcome ? [played.outcome] : []));
  const [latest] = outcomes;
  if (!latest) return [];
  const full = outcomes.filter(({ endedEarly }) => !endedEarly);
  const averages = Object.keys(latest.parts).flatMap((part) => {
    const scores = outcomes.flatMap(({ parts }) => parts[part] ?? []);
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    return scores.length > 0 ? [{ name: presenter.partName?.(part, t) ?? part, points: mean }] : [];
  });
  return [{ game: game.id, wins: full.filter(({ place }) => place === 1).length, played: full.length, averages }];
}
