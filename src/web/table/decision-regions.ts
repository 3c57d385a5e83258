import type { Game } from '../../core/game.ts';
import type { Room, Scene, SeatView } from '../../match/actor/scene.ts';
import type { Ballot } from '../../match/decisions/ballots.ts';
import type { Motion } from '../../match/model/proposals.ts';
import { type Region, regionsOf } from '../render/screen.ts';
import { inviteLink } from './lobby-regions.ts';
import { ballotQuestion, motionButton, questionsOf } from './questions.ts';

const ICONS: Readonly<Partial<Record<Motion, string>>> = {
  pause: 'pause',
  resume: 'play',
  'take-back': 'undo',
  end: 'flag',
};

/** How a game's page wants the table's questions put. */
export interface Asking {
  /** Its felt has no room to spare, so the ballot on a player shows only while play waits for them. */
  readonly crowded?: boolean;
  /** Its own regions ask about resuming and about another player's absence, so the strip does not. */
  readonly asksToGoOn?: boolean;
}

const region = regionsOf<Scene>();

/** The strip, the panel from which motions are made, and what the table is told about time. */
export function decisionRegions(game: Game, { crowded, asksToGoOn }: Asking): Region<Scene>[] {
  /** While play goes on without a seat, its ballot waits in the panel. */
  const isQuiet = ({ seats }: Room, { seat, isPressing }: Ballot): boolean =>
    crowded ? !isPressing : Boolean(seats[seat - 1]?.bot && !seats[seat - 1]?.open);

  return [
    region({
      id: 'strip',
      slot: 'beside',
      template: 'room/decisions/strip',
      personal: true,
      select: ({ room, me, asking, exit }, { origin }) => {
        const { code, seats, names, motions, claims } = room;
        const pausedAt = asksToGoOn ? undefined : room.pausedAt;
        if (room.ballots.length + motions.length + claims.length === 0 && !pausedAt && !exit) return undefined;
        const ballots = room.ballots.filter((ballot) => (asksToGoOn ? ballot.seat === me : !isQuiet(room, ballot)));
        return {
          code,
          link: inviteLink(room, origin),
          seats,
          names,
          ballots,
          motions,
          claims,
          pausedAt,
          me,
          asking,
          exit,
        };
      },
      present: ({ code, link, ...matters }, t) => ({ code, link, game: game.id, questions: questionsOf(matters, t) }),
    }),
    region({
      id: 'motions',
      slot: 'decide',
      template: 'room/decisions/motions',
      personal: true,
      select: ({ room: { phase, pausedAt, seats, manner }, me }) => {
        if (!me || phase !== 'playing') return undefined;
        const voters = manner.sharesDevice ? 1 : seats.filter((seat) => seat?.isPerson).length;
        return { isPaused: pausedAt !== undefined, voters };
      },
      present: ({ isPaused, voters }, t) => {
        const motions: Motion[] = [
          isPaused ? 'resume' : 'pause',
          ...(game.takeBack ? ['take-back' as const] : []),
          'end',
        ];
        const buttons = motions.map((motion) => ({ ...motionButton(motion, t, voters === 1), icon: ICONS[motion] }));
        return { buttons, voters, takesBack: game.takeBack !== undefined };
      },
    }),
    region({
      id: 'held-seats',
      slot: 'decide',
      template: 'room/decisions/held-seats',
      personal: true,
      select: ({ room, me }, { origin }) => {
        const ballots = room.ballots.filter((ballot) => ballot.seat !== me && isQuiet(room, ballot));
        return me && ballots.length > 0
          ? { ballots, seats: room.seats, me, link: inviteLink(room, origin) }
          : undefined;
      },
      present: ({ ballots, seats, me, link }, t) => ({
        link,
        game: game.id,
        questions: ballots.map((ballot) => ballotQuestion(ballot, seats[ballot.seat - 1] as SeatView, me, t)),
      }),
    }),
    region({
      id: 'turns',
      slot: 'felt',
      template: 'room/decisions/turns',
      personal: true,
      select: ({ room: { turns, late, names, seats }, me }) => {
        // The plate of someone who is away already has a label, with a time of its own.
        const isThere = (seat: number): boolean => seat === me || !seats[seat - 1]?.awaySince;
        const shown = turns.filter(({ seat }) => isThere(seat));
        const missed = late.filter((seat) => isThere(seat) && !turns.some((turn) => turn.seat === seat));
        return shown.length + missed.length > 0 ? { turns: shown, late: missed, names, me } : undefined;
      },
    }),
    region({
      id: 'bulletin',
      slot: 'notices',
      template: 'room/decisions/bulletin',
      select: ({ room: { news, names } }) =>
        news && { ...news, name: names[(news.seat ?? 0) - 1] ?? '', by: names[(news.by ?? 0) - 1] ?? '' },
    }),
  ];
}
