import { z } from 'zod';
import { timeSchema } from '../../match/model/events.ts';
import { sameNickname } from '../../match/model/text.ts';
import type { PlayerId } from '../../match/secrets.ts';

// docs/circles.md states each of these.
export const NAME_LENGTH = 40;
export const MOST_MEMBERS = 60;
/** Merged and removed members are kept, so that either can be undone. */
export const MOST_NAMES = 200;
export const MOST_GAMES = 10_000;

const memberId = z.int().min(1);

const openingSchema = z.object({ games: z.int(), wins: z.int(), points: z.int().optional() });

const memberSchema = z.object({
  id: memberId,
  name: z.string(),
  /** A name from a notebook or a score pad has no browser yet. */
  player: z.string().optional(),
  /** The browsers that lost this name to a claim, the earliest first. Each may take it back. */
  claimedFrom: z.array(z.string()).readonly().optional(),
  mergedInto: memberId.optional(),
  removed: z.literal(true).optional(),
  opening: openingSchema.optional(),
});

const claimSchema = z.object({
  member: memberId,
  player: z.string(),
  at: timeSchema,
  turnedDown: z.literal(true).optional(),
});

const drawnTableSchema = z.object({
  code: z.string(),
  /** The id of its first playthrough. A rematch is no part of the evening. */
  game: z.string(),
  /** In seat order. Bots have the seats that are left. */
  members: z.array(memberId).readonly(),
  /** Copied from the book, which is too large to read each time that the board is looked at. */
  result: z
    .object({
      early: z.literal(true).optional(),
      seats: z.array(
        z.object({ member: memberId.optional(), score: z.number(), mostlyBot: z.literal(true).optional() }),
      ),
    })
    .optional(),
});

const eveningSchema = z.object({
  organiser: memberId,
  level: z.string(),
  /** Those who will be drawn in the next round. */
  present: z.array(memberId).readonly(),
  rounds: z.array(z.array(drawnTableSchema).readonly()).readonly(),
  /** When it began, or when its latest round was drawn. */
  at: timeSchema,
  ended: z.literal(true).optional(),
});

export const circleSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  /** The secret in its address. Unlike the id, it can be renewed. */
  link: z.string(),
  name: z.string(),
  foundedAt: timeSchema,
  usedAt: timeSchema,
  renewedAt: timeSchema.optional(),
  /** The options of its tables, as the front door's game reads them. */
  rules: z.record(z.string(), z.unknown()),
  members: z.array(memberSchema).readonly(),
  claims: z.array(claimSchema).readonly(),
  /** The codes of the tables that are in play, or may have a result that is not counted yet. */
  tables: z.array(z.string()).readonly(),
  /** How many games its books hold at least. */
  games: z.int().min(0),
  evening: eveningSchema.optional(),
});

export type Circle = z.infer<typeof circleSchema>;
export type Member = z.infer<typeof memberSchema>;
export type MemberId = Member['id'];
export type Opening = z.infer<typeof openingSchema>;
export type NameClaim = z.infer<typeof claimSchema>;
export type Evening = z.infer<typeof eveningSchema>;
export type DrawnTable = z.infer<typeof drawnTableSchema>;

/** What is read where no circle is stored. */
export const NO_CIRCLE: Circle = {
  ...{ version: 1, id: '', link: '', name: '', foundedAt: 0, usedAt: 0 },
  ...{ rules: {}, members: [], claims: [], tables: [], games: 0 },
};

export function membersOf({ members }: Circle): Member[] {
  return members.filter(({ mergedInto, removed }) => !mergedInto && !removed);
}

/** Whom an id stands for today: a duplicate leads to the member that it was merged into. Undefined once removed. */
export function currentMember(circle: Circle, id: MemberId | undefined): Member | undefined {
  const member = circle.members[(id ?? 0) - 1];
  if (member?.mergedInto) return currentMember(circle, member.mergedInto);
  return member?.removed ? undefined : member;
}

/** A duplicate's browser goes on working after a merge. */
export function memberAt(circle: Circle, player: PlayerId | undefined): Member | undefined {
  return player ? firstOf(circle, (member) => member.player === player) : undefined;
}

/** So does its name. */
export function memberNamed(circle: Circle, name: string): Member | undefined {
  const isNamed = (member: Member): boolean => sameNickname(member.name, name);
  return membersOf(circle).find(isNamed) ?? firstOf(circle, isNamed);
}

/** The member's own browser first, then those of its duplicates. */
export function browsersOf(circle: Circle, member: Member): PlayerId[] {
  const duplicates = circle.members.filter((each) => each.mergedInto && currentMember(circle, each.id) === member);
  return [member, ...duplicates].flatMap(({ player }) => player ?? []);
}

export function withMember(circle: Circle, { id }: Member, change: Partial<Member>): Circle {
  return { ...circle, members: circle.members.map((each) => (each.id === id ? { ...each, ...change } : each)) };
}

function firstOf(circle: Circle, isMeant: (member: Member) => boolean): Member | undefined {
  return circle.members.filter(isMeant).flatMap(({ id }) => currentMember(circle, id) ?? [])[0];
}
