import type { CountedGame, CountedSeat } from './book.ts';
import { type Circle, currentMember, type Member, membersOf } from './circle.ts';

/** In how many games one member finished ahead of another, behind, and level. */
export interface Rivalry {
  ahead: number;
  behind: number;
  level: number;
}

/** The points taken in one contract above the table's average, and in how many deals. */
interface PartSum {
  readonly part: string;
  above: number;
  deals: number;
}

/** One member's figures in one game, such as Lora. */
export interface Line {
  readonly member: Member;
  games: number;
  wins: number;
  points: number;
  /** The games whose points are known. A notebook may have kept only who won. */
  scored: number;
  /** The oldest first. */
  readonly places: number[];
  /** By their ids. */
  readonly rivals: (Rivalry | undefined)[];
  readonly parts: (PartSum | undefined)[];
}

/** A seat that counts for a member. */
export interface Showing {
  readonly member: Member;
  readonly seat: CountedSeat;
}

/** Nobody's for a game that ended early, and nobody's for a seat that a bot mostly played. */
export function showingsIn(circle: Circle, { early, seats }: CountedGame): Showing[] {
  const showings: Showing[] = [];
  for (const seat of early ? [] : seats) {
    const member = seat.mostlyBot ? undefined : currentMember(circle, seat.member);
    if (member) showings.push({ member, seat });
  }
  return showings;
}

/** A shared first place is a win, unless everyone shares it. */
export function isWin({ seats }: CountedGame, { place }: CountedSeat): boolean {
  return place === 1 && seats.some((other) => other.place > 1);
}

export function averageOf({ points, scored }: Line): number | undefined {
  return scored > 0 ? points / scored : undefined;
}

/** A line for each member: most wins first, then the lowest average. `withOpening` adds the notebook's figures. */
export function linesOf(circle: Circle, games: readonly CountedGame[], withOpening = false): Line[] {
  const lines: Line[] = [];
  for (const member of membersOf(circle)) lines[member.id] = blankLine(member);
  for (const { id, opening } of withOpening ? circle.members : []) {
    const line = lines[currentMember(circle, id)?.id ?? 0];
    if (!line || !opening) continue;
    line.games += opening.games;
    line.wins += opening.wins;
    line.points += opening.points ?? 0;
    line.scored += opening.points === undefined ? 0 : opening.games;
  }
  const columns: string[] = [];
  for (const game of games) {
    const showings = showingsIn(circle, game);
    for (const { member, seat } of showings) addGame(lines[member.id] as Line, game, seat, showings);
    addParts(lines, game, showings, columns);
  }
  return lines.filter(Boolean).sort(byRank);
}

/** Members with the same figures share a rank. Someone who has not played has none. */
export function rankOf(line: Line, lines: readonly Line[]): number | undefined {
  return line.games > 0 ? 1 + lines.filter((other) => byRank(other, line) < 0).length : undefined;
}

/** The points that a member takes in one deal of each contract, above the table's average. The best comes first. */
export function edgesOf({ parts }: Line): { readonly part: string; readonly edge: number }[] {
  return parts
    .flatMap((sum) => (sum ? { part: sum.part, edge: sum.above / sum.deals } : []))
    .sort((a, b) => a.edge - b.edge);
}

function byRank(one: Line, other: Line): number {
  const [own, theirs] = [averageOf(one) ?? Number.MAX_VALUE, averageOf(other) ?? Number.MAX_VALUE];
  return other.wins - one.wins || Math.sign(other.games) - Math.sign(one.games) || own - theirs;
}

function blankLine(member: Member): Line {
  return { member, games: 0, wins: 0, points: 0, scored: 0, places: [], rivals: [], parts: [] };
}

function addGame(line: Line, game: CountedGame, seat: CountedSeat, showings: readonly Showing[]): void {
  line.games++;
  line.scored++;
  line.points += seat.score;
  line.places.push(seat.place);
  if (isWin(game, seat)) line.wins++;
  for (const other of showings) {
    if (other.seat === seat) continue;
    line.rivals[other.member.id] ??= { ahead: 0, behind: 0, level: 0 };
    const rivalry = line.rivals[other.member.id] as Rivalry;
    if (seat.place < other.seat.place) rivalry.ahead++;
    else if (seat.place > other.seat.place) rivalry.behind++;
    else rivalry.level++;
  }
}

/** `columns` lists the contracts met so far. It spares each seat a look-up by name for each contract. */
function addParts(
  lines: readonly Line[],
  { parts, seats }: CountedGame,
  showings: readonly Showing[],
  columns: string[],
): void {
  let index = 0;
  for (const part in parts) {
    const column =
      columns[index] === part ? index : columns.includes(part) ? columns.indexOf(part) : columns.push(part) - 1;
    const deals = parts[part] as number;
    let total = 0;
    for (const { points } of seats) total += points[index] as number;
    for (const { member, seat } of showings) {
      const own = (lines[member.id] as Line).parts;
      own[column] ??= { part, above: 0, deals: 0 };
      const sum = own[column] as PartSum;
      sum.above += (seat.points[index] as number) - total / seats.length;
      sum.deals += deals;
    }
    index++;
  }
}
