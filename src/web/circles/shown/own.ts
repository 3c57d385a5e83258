import type { PlayerId } from '../../../match/secrets.ts';
import { memberAt, membersOf } from '../../../players/circles/circle.ts';
import { lostName, openClaims } from '../../../players/circles/claims.ts';
import type { Site } from '../../site.ts';

export interface OwnCircle {
  readonly name: string;
  readonly link: string;
  readonly members: readonly string[];
  /** The name that another browser has taken from this one. */
  readonly lost: string | undefined;
  /** Someone is waiting for a member's consent. */
  readonly isAsked: boolean;
}

/** The circles that a browser is in, or has lost its name in. Undefined when they cannot be read. */
export async function ownCircles(site: Site, player: PlayerId): Promise<OwnCircle[] | undefined> {
  const circles = await site.services.circles.listedFor(player).catch(() => undefined);
  return circles?.flatMap((circle) => {
    const lost = lostName(circle, player)?.name;
    if (!lost && !memberAt(circle, player)) return [];
    const { name, link } = circle;
    const members = membersOf(circle).map((member) => member.name);
    return { name, link, members, lost, isAsked: !lost && openClaims(circle, Date.now()).length > 0 };
  });
}
