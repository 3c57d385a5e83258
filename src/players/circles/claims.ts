import { accept, type Result, refuse } from '../../core/result.ts';
import { DAY_MS } from '../../core/time.ts';
import type { PlayerId } from '../../match/secrets.ts';
import {
  browsersOf,
  type Circle,
  currentMember,
  type Member,
  type MemberId,
  memberAt,
  type NameClaim,
  withMember,
} from './circle.ts';

/** A weekly group may not look sooner. */
export const CLAIM_MS = 14 * DAY_MS;
export const MOST_CLAIMS = 20;

export type ClaimRefusal = 'no-member' | 'already-member' | 'name-claimed' | 'no-claim';

type Changed = Result<Circle, ClaimRefusal>;

export function openClaims(circle: Circle, now: number): NameClaim[] {
  return circle.claims.filter(
    ({ member, at, turnedDown }) => !turnedDown && now - at < CLAIM_MS && currentMember(circle, member),
  );
}

/** Only one browser at a time asks for a name, or nobody could tell whom they were letting in. */
export function claim(circle: Circle, player: PlayerId, id: MemberId, at: number): Changed {
  const member = currentMember(circle, id);
  if (!member) return refuse('no-member');
  const own = memberAt(circle, player);
  if (own && own !== member) return refuse('already-member');
  if (own || browsersOf(circle, member).length === 0) return accept(takeOver(circle, member, player));
  const rival = openClaims(circle, at).find((each) => currentMember(circle, each.member) === member);
  if (rival) return rival.player === player ? accept(circle) : refuse('name-claimed');
  const others = circle.claims.filter((each) => each.player !== player);
  return accept({ ...circle, claims: [...others, { member: member.id, player, at }].slice(-MOST_CLAIMS) });
}

/** A claim is known by its member and its time, so that an answer from an old page lets no later claimant in. */
export function answerClaim(circle: Circle, id: MemberId, at: number, isGranted: boolean, now: number): Changed {
  const asked = openClaims(circle, now).find((each) => each.member === id && each.at === at);
  const member = currentMember(circle, id);
  if (!asked || !member) return accept(circle);
  if (isGranted) return accept(takeOver(circle, member, asked.player));
  return accept({
    ...circle,
    claims: circle.claims.map((each) => (each === asked ? { ...each, turnedDown: true } : each)),
  });
}

/** The name that this browser lost to a claim, and may take back. */
export function lostName(circle: Circle, player: PlayerId): Member | undefined {
  return circle.members.find(({ id, claimedFrom }) => claimedFrom?.includes(player) && currentMember(circle, id));
}

/** Whoever had the name first keeps the right to it, however often a false claimant passes it on. */
export function retake(circle: Circle, player: PlayerId): Changed {
  const member = lostName(circle, player);
  if (!member) return memberAt(circle, player) ? accept(circle) : refuse('no-claim');
  const losers = member.claimedFrom as readonly PlayerId[];
  return accept(handOver(circle, member, player, losers.slice(0, losers.indexOf(player))));
}

/** Forgets a browser that is no member: what it asked for, what it lost, and a name from which it was removed. */
export function withoutBrowser(circle: Circle, player: PlayerId): Circle {
  const members = circle.members.map((member) => ({
    ...member,
    player: member.player === player ? undefined : member.player,
    claimedFrom: member.claimedFrom?.filter((each) => each !== player),
  }));
  return { ...circle, members, claims: circle.claims.filter((each) => each.player !== player) };
}

/** Renewing shuts out every browser that is no member, so that a lost phone cannot take its name back. */
export function withLink(circle: Circle, link: string, renewedAt: number): Circle {
  const members = circle.members.map((each) => ({ ...each, claimedFrom: undefined }));
  return { ...circle, link, renewedAt, claims: [], members };
}

/** Every other browser of the member loses the name, its duplicates' included, and may take it back. */
function takeOver(circle: Circle, member: Member, player: PlayerId): Circle {
  const losers = [...(member.claimedFrom ?? []), ...browsersOf(circle, member)].slice(0, MOST_CLAIMS);
  const members = circle.members.map((each) =>
    currentMember(circle, each.id) === member ? { ...each, player: undefined } : each,
  );
  return handOver({ ...circle, members }, member, player, losers);
}

function handOver(circle: Circle, member: Member, player: PlayerId, losers: readonly PlayerId[]): Circle {
  const claimedFrom = losers.filter((each) => each !== player);
  return withMember(withoutBrowser(circle, player), member, { player, claimedFrom });
}
