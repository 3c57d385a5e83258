import type { Outcome, Progress } from '../../core/game.ts';
import type { Key, Translate } from '../../i18n/translate.ts';
import type { Awaiting } from '../../match/decisions/awaiting.ts';
import type { Played } from '../../players/summary.ts';
import type { Listing } from '../presenter.ts';
import { gameName } from '../render/standings.ts';
import { minus } from '../render/templates.ts';

/** For each game, those of the latest playthroughs. */
const MOST_AVERAGES = 16;
const RUNNING = 2;
/** Matches that wait for the visitor, or are played at leisure, may take more of the top of the page. */
const MOST_RUNNING = 6;
/** The rest are folded away, so that a phone's first screen still reaches the front door. */
const IN_SIGHT = 3;

/** A remembered game, with what its match says of it now. */
export interface Followed extends Played {
  readonly progress?: Progress;
  readonly awaiting?: Awaiting;
}

interface Row extends Followed {
  readonly gameName: string;
  /** The result, or how far the game has come. */
  readonly state: string;
  readonly won: boolean;
  readonly href: string;
}

interface Tally {
  readonly game: string;
  readonly wins: number;
  readonly played: number;
  readonly hasProgress: boolean;
  readonly averages: readonly { readonly name: string; readonly points: number }[];
}

export interface History {
  /** The most pressing unfinished matches, which go above everything else. */
  readonly running: readonly Row[];
  readonly recent: readonly Row[];
  readonly older: readonly Row[];
  readonly putAway: readonly Row[];
  readonly tallies: readonly Tally[];
}

/** A player's matches for the home page: those that wait for them, other unfinished ones, then the rest. */
export function historyOf(games: readonly Followed[], catalog: readonly Listing[], t: Translate): History {
  const pads = catalog.flatMap(({ game }) => (game.padOf ? game.id : []));
  const all = games.map((played) => {
    const row = rowOf(played, catalog, t);
    return pads.includes(played.game) ? asKept(row, t) : row;
  });
  const rows = all.filter((row) => !row.putAway);
  const unfinished = rows.filter(isOpen).sort((a, b) => urgencyOf(b) - urgencyOf(a) || b.at - a.at);
  const onTop = Math.max(RUNNING, Math.min(MOST_RUNNING, unfinished.filter(urgencyOf).length));
  const running = unfinished.slice(0, onTop);
  const rest = [...unfinished.slice(onTop), ...rows.filter((row) => !isOpen(row))];
  const room = Math.max(0, IN_SIGHT - running.length);
  return {
    running,
    recent: rest.slice(0, room),
    older: rest.slice(room),
    putAway: all.filter((row) => row.putAway),
    tallies: catalog.flatMap((listing) => (listing.game.padOf ? [] : tallyOf(games, listing, t))),
  };
}

function rowOf(played: Followed, catalog: readonly Listing[], t: Translate): Row {
  return {
    ...played,
    gameName: gameName(played.game, t),
    state: played.outcome ? wordResult(played.game, played.outcome, t) : wordProgress(played, catalog, t),
    won: played.outcome !== undefined && isWin(played.outcome),
    href: played.outcome && !played.awaiting ? `/r/${played.roundId}` : `/m/${played.code}`,
  };
}

/** Whoever keeps a score pad holds its first seat, but need not be that player, and never has a turn. */
function asKept({ awaiting: _, ...row }: Row, t: Translate): Row {
  if (!row.outcome) return row;
  const state = t(`${row.game}.${row.outcome.endedEarly ? 'kept-early' : 'kept'}` as Key);
  return { ...row, state, won: false };
}

function isOpen({ outcome, lost, awaiting }: Row): boolean {
  return awaiting !== undefined || !(outcome || lost);
}

/** Only a game played to its end can be won. */
function isWin({ place, endedEarly }: Outcome): boolean {
  return place === 1 && !endedEarly;
}

function wordResult(game: string, { place, score: count, endedEarly }: Outcome, t: Translate): string {
  const unit = `${game}.unit`;
  const score = `${minus(count)} ${t.has(unit) ? t(unit, { count: Math.abs(count) }) : ''}`.trimEnd();
  return t(endedEarly ? 'home.stopped' : 'home.result', { place, score });
}

function wordProgress({ game, roundId, progress, lost }: Followed, catalog: readonly Listing[], t: Translate): string {
  if (lost) return t(`lost.${lost}`);
  if (!roundId) return t('home.waiting');
  const presenter = catalog.find((listing) => listing.game.id === game)?.presenter;
  return (progress && presenter?.wordProgress?.(progress, t)) ?? t('home.running');
}

function urgencyOf({ awaiting, leisure }: Row): number {
  return (awaiting ? 2 : 0) + (leisure ? 1 : 0);
}

/** Every finished deal counts toward the averages, even in a game that was ended early. */
function tallyOf(games: readonly Played[], { game, presenter }: Listing, t: Translate): Tally[] {
  const outcomes = games.flatMap((played) => (played.game === game.id && played.outcome ? [played.outcome] : []));
  if (outcomes.length === 0) return [];
  const full = outcomes.filter(({ endedEarly }) => !endedEarly);
  // Tables differ in their rules, so no one game has every part.
  const named = new Set<string>();
  for (const { parts } of outcomes) for (const part in parts) named.add(part);
  const averages = [...named].slice(0, MOST_AVERAGES).flatMap((part) => {
    const points = meanOf(outcomes.map(({ parts }) => parts[part] ?? []));
    return Number.isNaN(points) ? [] : [{ name: presenter.partName?.(part, t) ?? part, points }];
  });
  return [
    {
      game: game.id,
      wins: full.filter(isWin).length,
      played: full.length,
      averages,
      hasProgress: presenter.progress !== undefined,
    },
  ];
}

/** Flattening the lists first would take 12 ms for a player with 500 games. */
function meanOf(lists: readonly (readonly number[])[]): number {
  let [sum, count] = [0, 0];
  for (const list of lists) {
    for (const score of list) sum += score;
    count += list.length;
  }
  return sum / count;
}
