import type { Fields, Game } from '../core/game.ts';
import { REACTIONS, type Reaction } from '../match/commands.ts';
import type { Room, Scene } from '../match/scene.ts';
import { qrCodeOf } from './qr.ts';
import { type Region, regionsOf } from './screen.ts';
import { initialOf, listOf, standingsOf } from './standings.ts';

const EMOJI: Readonly<Record<Reaction, string>> = {
  bravo: '👏',
  laugh: '😂',
  wow: '😮',
  ouch: '😬',
  think: '🤔',
  hurry: '⏳',
};

const region = regionsOf<Scene>();

function inviteLink({ code }: Room, origin: string): string {
  return `${origin}/m/${code}`;
}

/** While a bot holds a seat the game goes on, so that seat's ballot waits in the settings. */
function ballotRegion(id: string, slot: string, quiet: boolean): Region<Scene> {
  return region({
    id,
    slot,
    template: 'room/ballots',
    personal: true,
    select: ({ room, me }, origin) => {
      if (!me || room.ballots.length === 0) return undefined;
      const { seats } = room;
      const ballots = room.ballots.filter(
        ({ seat }) => quiet === Boolean(seats[seat - 1]?.bot && !seats[seat - 1]?.open),
      );
      return ballots.length > 0 ? { ballots, seats, me, link: inviteLink(room, origin) } : undefined;
    },
  });
}

/** What every table has, whatever is played on it, around the game's own regions. */
export function roomRegions(game: Game, options: readonly string[], own: readonly Region<Scene>[]): Region<Scene>[] {
  return [
    region({
      id: 'identity',
      slot: 'identity',
      template: 'room/identity',
      personal: true,
      select: ({ room: { code, phase, vacant }, me }) => ({ code, phase, me, offered: vacant && !me }),
    }),
    region({
      id: 'spectators',
      slot: 'identity',
      template: 'room/spectators',
      select: ({ room }) => (room.spectators > 0 ? { count: room.spectators } : undefined),
    }),
    region({
      id: 'seats',
      slot: 'felt',
      template: 'room/seats',
      select: ({ room }) => ({ seats: room.seats }),
      present: ({ seats }) => ({ seats: seats.map((seat) => seat && { ...seat, initial: initialOf(seat.name) }) }),
    }),
    region({
      id: 'lobby',
      slot: 'felt',
      template: 'room/lobby',
      personal: true,
      select: ({ room, me }, origin) =>
        room.phase === 'lobby'
          ? { code: room.code, link: inviteLink(room, origin), seats: room.seats, chosen: room.options as Fields, me }
          : undefined,
      present: ({ chosen, ...lobby }) => ({
        ...lobby,
        game: game.id,
        levels: game.bots?.levels ?? [],
        qr: qrCodeOf(lobby.link),
        missing: lobby.seats.filter((seat) => !seat).length,
        ticked: options.filter((option) => chosen[option]),
      }),
    }),
    ballotRegion('ballots', 'felt', false),
    region({
      id: 'standings',
      slot: 'finale',
      template: 'room/standings',
      select: ({ room: { outcomes, names } }) => outcomes && { outcomes, names },
      present: ({ outcomes, names }, t) => standingsOf(outcomes, names, t),
    }),
    ...own,
    region({
      id: 'rematch',
      slot: 'finale',
      template: 'room/rematch',
      personal: true,
      select: ({ room: { outcomes, rematchVotes, names, roundId }, me }) =>
        outcomes && { votes: rematchVotes, names, roundId, me },
      present: ({ names, ...rematch }, t) => ({
        ...rematch,
        coached: game.coach !== undefined,
        voters: listOf(
          names.filter((_, index) => rematch.votes.includes(index + 1)),
          t,
        ),
      }),
    }),
    region({
      id: 'chat-log',
      slot: 'chat',
      template: 'room/chat-log',
      select: ({ room }) => ({ lines: room.chat }),
      present: ({ lines }) => ({ lines, emoji: EMOJI }),
    }),
    region({
      id: 'chat-forms',
      slot: 'chat',
      template: 'room/chat-forms',
      personal: true,
      select: ({ me }) => (me ? { reactions: REACTIONS, emoji: EMOJI } : undefined),
    }),
    region({
      id: 'assists',
      slot: 'assists',
      template: 'room/assists',
      personal: true,
      select: ({ me, assists }) => (me && game.assists ? { game: game.id, offered: game.assists, assists } : undefined),
    }),
    ballotRegion('held-seats', 'transfer', true),
    region({
      id: 'transfer',
      slot: 'transfer',
      template: 'room/transfer',
      personal: true,
      select: ({ room, me }) => (me ? { code: room.code } : undefined),
    }),
  ];
}
