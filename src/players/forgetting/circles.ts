import { folded } from '../../match/model/text.ts';
import type { PlayerId } from '../../match/secrets.ts';
import { aliasesAmong, isAlias } from '../../match/stored/forgetting/aliases.ts';
import type { Circle, Member } from '../circles/circle.ts';
import { withoutBrowser } from '../circles/claims.ts';

/** With those that were merged with them. */
export function namesIn(circle: Circle, player: PlayerId): string[] {
  return ownedBy(circle, player).map(({ name }) => name);
}

/** Their figures stay under an alias, since the others' ranks and rivalries rest on them. */
export function withoutPlayer(circle: Circle, player: PlayerId): Circle {
  const held = circle.members.filter((member) => member.player === player || member.claimedFrom?.includes(player));
  if (held.length === 0 && !circle.claims.some((claim) => claim.player === player)) return circle;
  // Someone who was removed and joined again has left a name behind.
  const names = held.flatMap((member) => (ownerOf(member) === player ? member.name : []));
  const left = unheld(circle, names).filter((group) => group.some(({ removed }) => removed));
  return withoutBrowser(withAliases(circle, [...ownedBy(circle, player), ...left.flat()]), player);
}

/** A game at the circle's table can give someone a name in it without their browser, but no opening balance. */
export function withoutUnheldNames(circle: Circle, names: readonly string[]): Circle {
  const given = unheld(circle, names).filter((group) => !group.some(({ opening }) => opening));
  return withAliases(circle, given.flat());
}

/** While a claim can be undone, the name is theirs who had it first. */
function ownerOf({ player, claimedFrom }: Member): PlayerId | undefined {
  return claimedFrom?.[0] ?? player;
}

/** Anyone can merge themselves into another, so beside another browser only what was merged into theirs is theirs. */
function ownedBy(circle: Circle, player: PlayerId): Member[] {
  const nearestOwner = inherited<PlayerId | undefined>(circle, (member, above) => ownerOf(member) ?? above);
  return groupsOf(circle).flatMap((group) => {
    const owners = new Set(group.flatMap((member) => ownerOf(member) ?? []));
    if (!owners.has(player)) return [];
    return owners.size === 1 ? group : group.filter((member) => nearestOwner(member) === player);
  });
}

function unheld(circle: Circle, names: readonly string[]): Member[][] {
  const meant = new Set(names.map(folded));
  return groupsOf(circle).filter((group) => !group.some(ownerOf) && group.some(({ name }) => meant.has(folded(name))));
}

function withAliases(circle: Circle, members: readonly Member[]): Circle {
  const named = members.filter(({ name }) => !isAlias(name));
  if (named.length === 0) return circle;
  // The name that the standings show gets the plainest alias.
  named.sort((a, b) => Number(Boolean(a.mergedInto)) - Number(Boolean(b.mergedInto)));
  const nextAlias = aliasesAmong(circle.members.map(({ name }) => name));
  const renamed = new Map(named.map((member) => [member, { ...member, name: nextAlias() }]));
  return { ...circle, members: circle.members.map((member) => renamed.get(member) ?? member) };
}

/** Each member that was kept, with those that were merged into it. */
function groupsOf(circle: Circle): Member[][] {
  const keptOf = inherited(circle, (member, above: Member | undefined) => above ?? member);
  const groups = new Map(circle.members.map((member): [Member, Member[]] => [keptOf(member), []]));
  for (const member of circle.members) groups.get(keptOf(member))?.push(member);
  return [...groups.values()];
}

/** Works something out once for each member, from what it is for the member that they were merged into. */
function inherited<Value>(
  { members }: Circle,
  derive: (member: Member, above: Value | undefined) => Value,
): (member: Member) => Value {
  const values = new Map<Member, Value>();
  return function valueFor(member): Value {
    const kept = members[(member.mergedInto ?? 0) - 1];
    if (!values.has(member)) values.set(member, derive(member, kept && valueFor(kept)));
    return values.get(member) as Value;
  };
}
