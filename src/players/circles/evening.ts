import { accept, type Result, refuse } from '../../core/result.ts';
import { DAY_MS } from '../../core/time.ts';
import type { CountedGame } from './book.ts';
import {
  browsersOf,
  type Circle,
  currentMember,
  type DrawnTable,
  type Evening,
  type Member,
  type MemberId,
  membersOf,
} from './circle.ts';

export const MOST_PRESENT = 40;
export const LEAST_DRAWN = 2;
export const MOST_ROUNDS = 12;
/** An evening that nobody ended is over this long after its last draw. */
export const EVENING_MS = DAY_MS;

export type EveningRefusal = 'no-evening' | 'evening-full' | 'no-member' | 'no-browser';

type Changed = Result<Circle, EveningRefusal>;

export function openEvening({ evening }: Circle, now: number): Evening | undefined {
  return evening && !evening.ended && now - evening.at < EVENING_MS ? evening : undefined;
}

/** If someone else was quicker, theirs stands. */
export function beginEvening(circle: Circle, begun: Omit<Evening, 'rounds'>): Circle {
  const evening = { ...begun, present: begun.present.slice(0, MOST_PRESENT), rounds: [] };
  return openEvening(circle, begun.at) ? circle : { ...circle, evening };
}

/** Only a member with a browser can be given a seat. */
export function seatable(circle: Circle): Member[] {
  return membersOf(circle).filter((member) => browsersOf(circle, member).length > 0);
}

export function presentAt(circle: Circle, { present }: Evening): Member[] {
  const meant = present.map((id) => currentMember(circle, id));
  return seatable(circle).filter((member) => meant.includes(member));
}

export function setPresent(circle: Circle, id: MemberId, isPresent: boolean, now: number): Changed {
  const [evening, member] = [openEvening(circle, now), currentMember(circle, id)];
  if (!evening) return refuse('no-evening');
  if (!member) return refuse('no-member');
  if (isPresent && browsersOf(circle, member).length === 0) return refuse('no-browser');
  const others = presentAt(circle, evening).flatMap((each) => (each === member ? [] : each.id));
  if (isPresent && others.length >= MOST_PRESENT) return refuse('evening-full');
  return accept({ ...circle, evening: { ...evening, present: isPresent ? [...others, member.id] : others } });
}

/** Adds a table to the round with this number, which may be a new one. */
export function withTable(circle: Circle, round: number, table: DrawnTable, at: number): Changed {
  const evening = openEvening(circle, at);
  if (!evening) return refuse('no-evening');
  const rounds = evening.rounds.toSpliced(round - 1, 1, [...(evening.rounds[round - 1] ?? []), table]);
  return accept({ ...circle, evening: { ...evening, rounds, at } });
}

/** Someone whose seat a bot mostly played has gone home, and is not drawn again until they say otherwise. */
export function withResult(circle: Circle, { id, early, seats }: CountedGame): Circle {
  const { evening } = circle;
  const isMeant = ({ game, result }: DrawnTable): boolean => game === id && !result;
  if (!evening?.rounds.flat().some(isMeant)) return circle;
  const result = { early, seats: seats.map(({ member, score, mostlyBot }) => ({ member, score, mostlyBot })) };
  const rounds = evening.rounds.map((round) => round.map((table) => (isMeant(table) ? { ...table, result } : table)));
  const present = evening.present.filter((member) => !seats.some((seat) => seat.mostlyBot && seat.member === member));
  return { ...circle, evening: { ...evening, rounds, present } };
}

/** One at which nothing was played leaves no trace. */
export function endEvening(circle: Circle): Circle {
  const { evening } = circle;
  return { ...circle, evening: evening?.rounds.length ? { ...evening, ended: true } : undefined };
}
