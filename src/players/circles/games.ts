import type { Outcome } from '../../core/game.ts';
import type { Match, Playthrough } from '../../match/model/match.ts';
import { namesOf } from '../../match/model/seats.ts';
import { sameNickname } from '../../match/model/text.ts';
import { isForgotten, type PlayerId } from '../../match/secrets.ts';
import type { CountedGame } from './book.ts';
import { type Circle, currentMember, type MemberId, memberAt, memberNamed } from './circle.ts';
import { lostName } from './claims.ts';
import { addMember, join } from './members.ts';

interface Sitter {
  readonly name: string;
  readonly isBot: boolean;
  /** Undefined where one browser held several seats, and so says nothing of who sat in them. */
  readonly player: PlayerId | undefined;
}

/** Without a member it is no game of the circle's: someone who was removed may still have a seat at an old table. */
export function hasMember(circle: Circle, { seats }: Match, { finishers = [] }: Playthrough): boolean {
  return [...finishers, ...seats.map((occupant) => occupant?.player)].some((player) => memberAt(circle, player));
}

/**
 * Whoever finishes a game at a circle's table gets a name in it, unless it is full or they were removed. Their browser
 * gets the name too, and so the link, only if it still has the seat and the table is newer than the link.
 */
export function withNewcomers(circle: Circle, match: Match, playthrough: Playthrough): Circle {
  const seated = match.enrolledAt > (circle.renewedAt ?? -1) ? sittersNow(match) : [];
  return sittersAtEnd(playthrough).reduce((each, { name, isBot, player }) => {
    if (isBot || isForgotten(player) || memberAt(each, player) || wasRemoved(each, name, player)) return each;
    const browser = seated.find((sitter) => sitter.name === name)?.player;
    const mayJoin = browser && !lostName(each, browser) && !wasRemoved(each, name, browser);
    const added = mayJoin ? join(each, browser, name) : memberNamed(each, name) ? undefined : addMember(each, { name });
    return added?.ok ? added.value : each;
  }, circle);
}

/** The members at a table now, in seat order. */
export function membersAtTable(circle: Circle, match: Match): (MemberId | undefined)[] {
  return membersAtSeats(circle, sittersNow(match));
}

export function countedGame(circle: Circle, match: Match, playthrough: Playthrough): CountedGame {
  const outcomes = playthrough.outcomes as readonly Outcome[];
  const sitters = sittersAtEnd(playthrough);
  const members = membersAtSeats(circle, sitters);
  const dealt = Object.entries(outcomes[0]?.parts ?? {}).filter(([, scores]) => scores.length > 0);
  return {
    id: playthrough.id,
    at: playthrough.movedAt,
    game: match.game.padOf ?? match.game.id,
    pad: match.game.padOf ? true : undefined,
    early: outcomes.some(({ endedEarly }) => endedEarly) || undefined,
    parts: Object.fromEntries(dealt.map(([part, scores]) => [part, scores.length])),
    seats: outcomes.map(({ place, score, parts }, index) => {
      const { isBot } = sitters[index] as Sitter;
      return {
        member: members[index],
        bot: isBot || undefined,
        mostlyBot: (!isBot && (playthrough.ownMoves[index] as number) < 0) || undefined,
        place,
        score,
        points: dealt.map(([part]) => (parts[part] ?? []).reduce((sum, each) => sum + each, 0)),
      };
    }),
  };
}

function wasRemoved(circle: Circle, name: string, player: PlayerId | undefined): boolean {
  const gone = circle.members.filter(({ id }) => !currentMember(circle, id));
  if (player && gone.some((member) => member.player === player)) return true;
  return !memberNamed(circle, name) && gone.some((member) => sameNickname(member.name, name));
}

function sittersAtEnd({ names, finishers = [] }: Playthrough): Sitter[] {
  return sittersOf(names, finishers);
}

function sittersNow({ seats }: Match): Sitter[] {
  return sittersOf(
    namesOf(seats),
    seats.map((occupant) => occupant?.player),
  );
}

function sittersOf(names: readonly string[], players: readonly (PlayerId | undefined)[]): Sitter[] {
  return names.map((name, index) => {
    const player = players[index];
    const isShared = players.indexOf(player) !== players.lastIndexOf(player);
    return { name, isBot: player === undefined, player: isShared ? undefined : player };
  });
}

/** A browser says who someone is before a name does, and nobody has two seats. */
function membersAtSeats(circle: Circle, sitters: readonly Sitter[]): (MemberId | undefined)[] {
  const taken = new Set<MemberId | undefined>();
  const once = (id: MemberId | undefined): MemberId | undefined => (taken.has(id) ? undefined : taken.add(id) && id);
  const byBrowser = sitters.map(({ player }) => once(memberAt(circle, player)?.id));
  return sitters.map(
    ({ name, isBot, player }, index) =>
      byBrowser[index] ?? (isBot || isForgotten(player) ? undefined : once(memberNamed(circle, name)?.id)),
  );
}
