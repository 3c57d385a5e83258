import { sameNickname } from '../../match/model/text.ts';
import type { PlayerId } from '../../match/secrets.ts';
import { freeAlias, isAlias } from '../../match/stored/forgetting/aliases.ts';
import { type Circle, type Member, withMember } from '../circles/circle.ts';
import { withoutBrowser } from '../circles/claims.ts';

/** With those that were merged with them. */
export function namesIn(circle: Circle, player: PlayerId): string[] {
  return ownedBy(circle, player).flatMap((member) => merged(circle, member).map(({ name }) => name));
}

/** Their figures stay under an alias, since the others' ranks and rivalries rest on them. */
export function withoutPlayer(circle: Circle, player: PlayerId): Circle {
  const own = ownedBy(circle, player);
  if (own.length === 0 && !circle.claims.some((claim) => claim.player === player)) return circle;
  // Someone who was removed and joined again has left a name behind.
  const left = unheld(
    circle,
    own.map(({ name }) => name),
  ).filter(({ removed }) => removed);
  return withoutBrowser(withAliases(circle, [...own, ...left]), player);
}

/** A game at the circle's table can give someone a name in it without their browser. */
export function withoutUnheldNames(circle: Circle, names: readonly string[]): Circle {
  return withAliases(circle, unheld(circle, names));
}

/** A claim moves a name to the same person's new browser, so one that was lost that way is still theirs. */
function ownedBy({ members }: Circle, player: PlayerId): Member[] {
  return members.filter((member) => member.player === player || member.claimedFrom?.includes(player));
}

function unheld(circle: Circle, names: readonly string[]): Member[] {
  const isNamed = ({ name }: Member): boolean => names.some((each) => sameNickname(each, name));
  return circle.members.filter((member) => isNamed(member) && !merged(circle, member).some(({ player }) => player));
}

/** Names that were merged are one person's. */
function withAliases(circle: Circle, members: readonly Member[]): Circle {
  const named = new Set(members.flatMap((member) => merged(circle, member)).filter(({ name }) => !isAlias(name)));
  // The name that the standings show gets the plainest alias.
  const inOrder = [...named].sort((a, b) => Number(Boolean(a.mergedInto)) - Number(Boolean(b.mergedInto)));
  return inOrder.reduce(
    (each, member) => withMember(each, member, { name: freeAlias(each.members.map(({ name }) => name)) }),
    circle,
  );
}

function merged({ members }: Circle, member: Member): Member[] {
  const keptOf = (each: Member): Member => {
    const kept = members[(each.mergedInto ?? 0) - 1];
    return kept ? keptOf(kept) : each;
  };
  return members.filter((each) => keptOf(each) === keptOf(member));
}
