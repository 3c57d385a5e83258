import type { Translate } from '../../../i18n/translate.ts';
import {
  type Circle,
  currentMember,
  type DrawnTable,
  type Evening,
  type Member,
  type MemberId,
} from '../../../players/circles/circle.ts';
import { presentAt } from '../../../players/circles/evening.ts';
import { membersAtTable } from '../../../players/circles/games.ts';
import type { CircleTable } from '../../../players/circles/tables.ts';
import type { Site } from '../../site.ts';
import { outcomesSoFar, wordProgress } from './tables.ts';

interface BoardSeat {
  readonly id: MemberId | undefined;
  readonly name: string;
  /** Undefined for a table of which nothing is left. */
  readonly score: number | undefined;
  readonly mostlyBot: boolean;
}

interface BoardTable {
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

interface Reader {
  readonly site: Site;
  readonly circle: Circle;
  readonly t: Translate;
}

/** The tables of an evening whose games are still under way. */
export function stillPlaying({ rounds }: Evening, tables: readonly CircleTable[]): CircleTable[] {
  return rounds.flat().flatMap((drawn) => liveTable(drawn, tables) ?? []);
}

/** Those whom a draw would seat now. */
export function freeToPlay(circle: Circle, evening: Evening, tables: readonly CircleTable[]): Member[] {
  const busy = stillPlaying(evening, tables).flatMap(({ match }) => membersAtTable(circle, match));
  return presentAt(circle, evening).filter(({ id }) => !busy.includes(id));
}

/** Totals include the games under way. Who has played more rounds comes first, and then the lowest total. */
export function boardOf(reader: Reader, evening: Evening, tables: readonly CircleTable[]): Board {
  const rounds = evening.rounds.map((round) => round.map((drawn) => boardTable(reader, drawn, tables)));
  const seats = rounds.map((round) => round.flatMap((table) => table.seats));
  const names = new Map(seats.flat().flatMap(({ id, name }) => (id ? [[id, name] as const] : [])));
  const totals = Array.from(names, ([id, name]) => {
    const scores = seats.map((round) => round.find((seat) => seat.id === id && !seat.mostlyBot)?.score);
    const known = scores.filter((score) => score !== undefined);
    return { id, name, scores, played: known.length, total: known.reduce((sum, score) => sum + score, 0) };
  });
  const byRank = (one: Total, other: Total): number => other.played - one.played || one.total - other.total;
  const rankOf = (total: Total): number => 1 + totals.filter((other) => byRank(other, total) < 0).length;
  return { rounds, totals: totals.sort(byRank).map((total) => ({ ...total, rank: rankOf(total) })) };
}

function liveTable({ code, game }: DrawnTable, tables: readonly CircleTable[]): CircleTable | undefined {
  return tables.find((table) => table.code === code && table.match.playthrough?.id === game);
}

function boardTable({ site, circle, t }: Reader, drawn: DrawnTable, tables: readonly CircleTable[]): BoardTable {
  const { code, result } = drawn;
  const live = liveTable(drawn, tables)?.match;
  const ids = live ? membersAtTable(circle, live) : (result?.seats.map(({ member }) => member) ?? drawn.members);
  const scores = (live ? outcomesSoFar(live) : result?.seats)?.map(({ score }) => score);
  const ending = result && !result.early ? 'evening.finished' : 'circle.mark.early';
  return {
    code,
    isPlaying: live !== undefined,
    state: live ? wordProgress(site, live, t) : t(ending),
    seats: Array.from({ length: site.frontDoor.game.seats.max }, (_, index) => {
      const member = currentMember(circle, ids[index]);
      const name = member?.name ?? t(index < drawn.members.length ? 'circle.guest' : 'circle.bot');
      return { id: member?.id, name, score: scores?.[index], mostlyBot: result?.seats[index]?.mostlyBot === true };
    }),
  };
}
