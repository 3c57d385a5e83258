import type { Translate } from '../../../i18n/translate.ts';
import type { CountedGame, CountedSeat } from '../../../players/circles/book.ts';
import { type Circle, currentMember } from '../../../players/circles/circle.ts';
import { type Best, recordsOf } from '../../../players/circles/records.ts';
import { averageOf, edgesOf, isWin, type Line, linesOf, rankOf } from '../../../players/circles/standings.ts';
import { gameName } from '../../render/standings.ts';
import { minus } from '../../render/templates.ts';
import type { Site } from '../../site.ts';

/** With more members, a grid of everyone against everyone fits no phone. Each member's page has their own row of it. */
const MOST_IN_GRID = 6;
const FORM_GAMES = 10;
const LATEST_GAMES = 6;

export interface CircleGames {
  readonly site: Site;
  readonly circle: Circle;
  readonly games: readonly CountedGame[];
  readonly t: Translate;
}

/** The standings of all time, or of one year. */
export function figuresOf(book: CircleGames, year: number | undefined): object {
  const { site, circle, t } = book;
  const games = year ? book.games.filter((game) => isIn(year, game)) : book.games;
  const own = mainGames(site, games);
  const apart = own.length < games.length ? games.filter(({ game }) => game !== site.frontDoor.game.id) : [];
  const lines = linesOf(circle, own, !year);
  const met = lines.filter(({ rivals }) => rivals.length > 0);
  return {
    year,
    years: yearsOf(book.games),
    lines: lines.map((line) => ({ ...headlineOf(line, lines), form: formChartOf(line, FORM_GAMES) })),
    grid:
      met.length <= MOST_IN_GRID
        ? met.map(({ member, rivals }) => ({ member, cells: met.map((other) => rivals[other.member.id]) }))
        : [],
    contracts: lines.flatMap((line) => {
      const edges = contractsOf(book, line);
      return edges[0]?.edge !== edges.at(-1)?.edge ? { member: line.member, best: edges[0], worst: edges.at(-1) } : [];
    }),
    records: recordsOf(circle, own).map((best) => wordRecord(best, t)),
    others: [...new Set(apart.map(({ game }) => game))].flatMap((id) => {
      const played = apart.filter(({ game }) => game === id);
      const players = linesOf(circle, played).filter((line) => line.games > 0);
      return players.length > 0
        ? { name: gameName(id, t), lines: players.sort((a, b) => b.wins - a.wins || a.games - b.games) }
        : [];
    }),
    latest: games
      .slice(-LATEST_GAMES)
      .reverse()
      .map((game) => wordGame(book, game)),
  };
}

/** Those of the front door's game. The other games are counted apart. */
export function mainGames(site: Site, games: readonly CountedGame[]): CountedGame[] {
  const { id } = site.frontDoor.game;
  return games.filter(({ game }) => game === id);
}

export interface Headline extends Pick<Line, 'member' | 'games' | 'wins'> {
  readonly rank: number | undefined;
  readonly average: number | undefined;
}

export function headlineOf(line: Line, lines: readonly Line[]): Headline {
  const { member, games, wins } = line;
  return { member, games, wins, rank: rankOf(line, lines), average: averageOf(line) };
}

/** The latest places as points of a chart, in percent. First place is at the top, and the latest game at the right. */
export function formChartOf({ places }: Line, most: number): { place: number; x: number; y: number }[] {
  return places.slice(-most).map((place, index, shown) => ({
    place,
    x: Math.round((100 * (most - shown.length + index)) / (most - 1)),
    y: Math.round((100 * (place - 1)) / 3),
  }));
}

export function contractsOf({ site, t }: CircleGames, line: Line): { name: string; edge: number }[] {
  const { presenter } = site.frontDoor;
  return edgesOf(line).map(({ part, edge }) => ({ name: presenter.partName?.(part, t) ?? part, edge }));
}

export function wordRecord({ feat, value, member, game }: Best, t: Translate): object {
  return { title: t(`circle.record.${feat}`), value: minus(value), member, at: game.at };
}

export function wordGame({ site, circle, t }: CircleGames, game: CountedGame): object {
  const isKept = Date.now() - game.at < site.services.retention.keepMs;
  return {
    name: gameName(game.game, t),
    at: game.at,
    href: isKept ? `/r/${game.id}` : undefined,
    marks: [...(game.pad ? [t('circle.mark.pad')] : []), ...(game.early ? [t('circle.mark.early')] : [])],
    seats: game.seats
      .toSorted((a, b) => a.place - b.place)
      .map((seat) => ({ ...seat, name: nameAt(circle, seat, t), won: !game.early && isWin(game, seat) })),
  };
}

export function nameAt(circle: Circle, seat: CountedSeat, t: Translate): string {
  return currentMember(circle, seat.member)?.name ?? t(seat.bot ? 'circle.bot' : 'circle.guest');
}

function isIn(year: number, { at }: CountedGame): boolean {
  return new Date(at).getUTCFullYear() === year;
}

/** This year and each that has a game, the latest first. The games are in order of time. */
function yearsOf(games: readonly CountedGame[]): number[] {
  const years = new Set([new Date().getUTCFullYear()]);
  let nextYearAt = 0;
  for (const { at } of games) {
    if (at < nextYearAt) continue;
    const year = new Date(at).getUTCFullYear();
    years.add(year);
    nextYearAt = Date.UTC(year + 1, 0);
  }
  return [...years].sort((a, b) => b - a);
}
