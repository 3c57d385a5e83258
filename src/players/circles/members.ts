import { accept, type Result, refuse } from '../../core/result.ts';
import { sameNickname } from '../../match/model/text.ts';
import type { PlayerId } from '../../match/secrets.ts';
import type { CountedGame } from './book.ts';
import {
  browsersOf,
  type Circle,
  currentMember,
  type Member,
  type MemberId,
  MOST_MEMBERS,
  MOST_NAMES,
  memberAt,
  memberNamed,
  membersOf,
  withMember,
} from './circle.ts';
import { withoutBrowser } from './claims.ts';

export type MemberRefusal = 'circle-full' | 'member-taken' | 'no-member' | 'met-at-table' | 'last-member';

type Changed = Result<Circle, MemberRefusal>;

/** A name that no browser has is simply taken. One that has a browser must be claimed. */
export function join(circle: Circle, player: PlayerId, name: string): Changed {
  if (memberAt(circle, player)) return accept(circle);
  const named = memberNamed(circle, name);
  if (named && browsersOf(circle, named).length > 0) return refuse('member-taken');
  const settled = withoutBrowser(circle, player);
  return named ? accept(withMember(settled, named, { player })) : addMember(settled, { name, player });
}

export function addMember(circle: Circle, member: Omit<Member, 'id'>): Result<Circle, 'circle-full'> {
  const { members } = circle;
  if (members.length >= MOST_NAMES || isFull(circle)) return refuse('circle-full');
  return accept({ ...circle, members: [...members, { id: members.length + 1, ...member }] });
}

export function rename(circle: Circle, id: MemberId, name: string): Changed {
  const member = currentMember(circle, id);
  if (!member) return refuse('no-member');
  return isTaken(circle, name, member) ? refuse('member-taken') : accept(withMember(circle, member, { name }));
}

/** The games keep the duplicate's id, so a merge can be undone. */
export function merge(circle: Circle, duplicateId: MemberId, keptId: MemberId, games: readonly CountedGame[]): Changed {
  const [duplicate, kept] = [currentMember(circle, duplicateId), currentMember(circle, keptId)];
  if (!duplicate || !kept) return refuse('no-member');
  if (duplicate === kept) return accept(circle);
  const sat = ({ seats }: CountedGame, member: Member): boolean =>
    seats.some((seat) => currentMember(circle, seat.member) === member);
  if (games.some((game) => sat(game, duplicate) && sat(game, kept))) return refuse('met-at-table');
  return accept(withMember(circle, duplicate, { mergedInto: kept.id }));
}

export function remove(circle: Circle, id: MemberId): Changed {
  const member = circle.members[id - 1];
  if (!member || member.mergedInto) return refuse('no-member');
  const rest = withMember(circle, member, { removed: true });
  return membersOf(rest).length > 0 ? accept(rest) : refuse('last-member');
}

/** Undoes a removal or a merge. */
export function restore(circle: Circle, id: MemberId): Changed {
  const member = circle.members[id - 1];
  if (!member) return refuse('no-member');
  if (!member.removed && !member.mergedInto) return accept(circle);
  if (isFull(circle)) return refuse('circle-full');
  if (isTaken(circle, member.name, member)) return refuse('member-taken');
  return accept(withMember(circle, member, { removed: undefined, mergedInto: undefined }));
}

/** For a player's key. A browser that is a member already stays the member that it is. */
export function moveBrowser(circle: Circle, from: PlayerId, heir: PlayerId): Circle {
  if (memberAt(circle, heir) || !memberAt(circle, from)) return circle;
  const settled = withoutBrowser(circle, heir);
  return {
    ...settled,
    members: settled.members.map((each) => (each.player === from ? { ...each, player: heir } : each)),
  };
}

function isFull(circle: Circle): boolean {
  return membersOf(circle).length >= MOST_MEMBERS;
}

function isTaken(circle: Circle, name: string, asker: Member): boolean {
  return membersOf(circle).some((other) => other !== asker && sameNickname(other.name, name));
}
