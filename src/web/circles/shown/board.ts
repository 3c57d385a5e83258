import {
  type Circle,
  type DrawnTable,
  type Evening,
  type Member,
  type MemberId,
  memberWith,
} from '../../../players/circles/circle.ts';
import type { CircleTable } from '../../../players/circles/tables.ts';
import type { Book } from './figures.ts';
import { outcomesSoFar, wordProgress } from './tables.ts';

interface BoardSeat {
  readonly id: MemberId | undefined;
  readonly name: string;
  /** Undefined for a table of which nothing is left. */
  readonly score: number | undefined;
}

export interface BoardTable {
  readonly code: string;
  readonly isPlaying: boolean;
  readonly state: string;
  readonly seats: readonly BoardSeat[];
}

interface Total {
  readonly id: MemberId;
  readonly name: string;
  /** One for each round. */
  readonly scores: readonly (number | undefined)[];
  readonly played: number;
  readonly total: number;
}

export interface Board {
  readonly rounds: readonly (readonly BoardTable[])[];
  readonly totals: readonly (Total & { readonly rank: number })[];
}

/** The tables of an evening whose games are still under way. */
export function stillPlaying({ rounds }: Evening, tables: readonly CircleTable[]): DrawnTable[] {
  return rounds.flat().filter((drawn) => liveTable(drawn, tables));
}

/** Totals include the games under way. Who has played more rounds comes first, and then the lowest total. */
export function boardOf(book: Book, evening: Evening, tables: readonly CircleTable[]): Board {
  const rounds = evening.rounds.map((round) => round.map((drawn) => boardTable(book, drawn, tables)));
  const seats = rounds.map((round) => round.flatMap((table) => table.seats));
  const names = new Map(seats.flat().flatMap(({ id, name }) => (id ? [[id, name] as const] : [])));
  const totals = Array.from(names, ([id, name]) => {
    const scores = seats.map((round) => round.find((seat) => seat.id === id)?.score);
    const known = scores.filter((score) => score !== undefined);
    return { id, name, scores, played: known.length, total: known.reduce((sum, score) => sum + score, 0) };
  });
  const byRank = (one: Total, other: Total): number => other.played - one.played || one.total - other.total;
  const rankOf = (total: Total): number => 1 + totals.filter((other) => byRank(other, total) < 0).length;
  return { rounds, totals: totals.sort(byRank).map((total) => ({ ...total, rank: rankOf(total) })) };
}

export function sitsAt(circle: Circle, { members }: DrawnTable, member: Member | undefined): boolean {
  return member !== undefined && members.some((id) => memberWith(circle, id) === member);
}

function liveTable({ code, game }: DrawnTable, tables: readonly CircleTable[]): CircleTable | undefined {
  return tables.find((table) => table.code === code && table.match.playthrough?.id === game);
}

function boardTable({ site, circle, games, t }: Book, drawn: DrawnTable, tables: readonly CircleTable[]): BoardTable {
  const live = liveTable(drawn, tables)?.match;
  const counted = live ? undefined : games.findLast(({ id }) => id === drawn.game);
  const scores = (live ? outcomesSoFar(live) : counted?.seats)?.map(({ score }) => score);
  const ending = counted && !counted.early ? 'evening.finished' : 'circle.mark.early';
  return {
    code: drawn.code,
    isPlaying: live !== undefined,
    state: live ? wordProgress(site, live, t) : t(ending),
    seats: Array.from({ length: site.frontDoor.game.seats.max }, (_, index) => {
      const member = memberWith(circle, drawn.members[index]);
      const name = member?.name ?? t(index < drawn.members.length ? 'circle.guest' : 'circle.bot');
      return { id: member?.id, name, score: scores?.[index] };
    }),
  };
}
