import type { Outcome } from '../../core/game.ts';
import type { Match, Playthrough } from '../../match/model/match.ts';
import { sameNickname } from '../../match/model/text.ts';
import type { PlayerId } from '../../match/secrets.ts';
import type { CountedGame } from './book.ts';
import { type Circle, type MemberId, memberAt, memberNamed } from './circle.ts';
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

/** Whoever finishes a game at a circle's table becomes a member, unless it is full or they have been one before. */
export function withNewcomers(circle: Circle, playthrough: Playthrough): Circle {
  return sittersOf(playthrough).reduce((each, { name, isBot, player }) => {
    const wasRemoved = each.members.some(
      (member) => member.removed && (player ? member.player === player : sameNickname(member.name, name)),
    );
    if (isBot || wasRemoved || (player && lostName(each, player))) return each;
    const added = player ? join(each, player, name) : memberNamed(each, name) ? undefined : addMember(each, { name });
    return added?.ok ? added.value : each;
  }, circle);
}

export function countedGame(circle: Circle, match: Match, playthrough: Playthrough): CountedGame {
  const outcomes = playthrough.outcomes as readonly Outcome[];
  const sitters = sittersOf(playthrough);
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
        lent: (!isBot && (playthrough.ownMoves[index] as number) < 0) || undefined,
        place,
        score,
        points: dealt.map(([part]) => (parts[part] ?? []).reduce((sum, each) => sum + each, 0)),
      };
    }),
  };
}

function sittersOf({ names, finishers = [] }: Playthrough): Sitter[] {
  return names.map((name, index) => {
    const player = finishers[index];
    const isShared = finishers.indexOf(player) !== finishers.lastIndexOf(player);
    return { name, isBot: player === undefined, player: isShared ? undefined : player };
  });
}

/** A browser says who someone is before a name does, and nobody has two seats. */
function membersAtSeats(circle: Circle, sitters: readonly Sitter[]): (MemberId | undefined)[] {
  const taken = new Set<MemberId | undefined>();
  const once = (id: MemberId | undefined): MemberId | undefined => (taken.has(id) ? undefined : taken.add(id) && id);
  const byBrowser = sitters.map(({ player }) => once(memberAt(circle, player)?.id));
  return sitters.map(
    ({ name, isBot }, index) => byBrowser[index] ?? (isBot ? undefined : once(memberNamed(circle, name)?.id)),
  );
}
