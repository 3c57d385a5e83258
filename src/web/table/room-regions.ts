import type { Game } from '../../core/game.ts';
import type { Scene } from '../../match/actor/scene.ts';
import { partedName } from '../render/names.ts';
import type { Offer } from '../render/options.ts';
import { type Region, regionsOf } from '../render/screen.ts';
import { initialOf, listOf, standingsOf } from '../render/standings.ts';
import { CHAT_REGIONS } from './chat-regions.ts';
import { inviteLink, lobbyRegion } from './lobby-region.ts';

const region = regionsOf<Scene>();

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
      return ballots.length > 0 ? { ballots, seats, me, game: room.game, link: inviteLink(room, origin) } : undefined;
    },
  });
}

/** What every table has, whatever is played on it, around the game's own regions. */
export function roomRegions(game: Game, offer: Offer, own: readonly Region<Scene>[]): Region<Scene>[] {
  const steady = (regions: Region<Scene>[]): Region<Scene>[] => regions.map((each) => ({ ...each, steady: true }));
  return [...steady(regionsBefore(game, offer)), ...own, ...steady(regionsAfter(game))];
}

function regionsBefore(game: Game, offer: Offer): Region<Scene>[] {
  return [
    region({
      id: 'identity',
      slot: 'identity',
      template: 'room/identity',
      personal: true,
      select: ({ room: { code, phase, manner, vacant }, me }) => ({ code, phase, manner, me, offered: vacant && !me }),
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
      select: ({ room }) => ({ seats: room.seats, names: room.names, ready: room.ready, manner: room.manner }),
      present: ({ seats, ...rest }) => ({
        ...rest,
        seats: seats.map(
          (seat) =>
            seat && { ...seat, initial: initialOf(seat.name), parted: partedName(seat.name, rest.names)[1] !== '' },
        ),
      }),
    }),
    lobbyRegion(game, offer),
    ballotRegion('ballots', 'beside', false),
    region({
      id: 'standings',
      slot: 'finale',
      template: 'room/standings',
      select: ({ room: { outcomes, names } }) => outcomes && { outcomes, names },
      present: ({ outcomes, names }, t) => standingsOf(game.id, outcomes, names, t),
    }),
  ];
}

function regionsAfter(game: Game): Region<Scene>[] {
  return [
    region({
      id: 'rematch',
      slot: 'finale',
      template: 'room/rematch',
      personal: true,
      select: ({ room: { outcomes, rematchVotes, names, playthroughId }, me }, origin) =>
        outcomes && { outcomes, votes: rematchVotes, names, playthroughId, me, link: `${origin}/r/${playthroughId}` },
      present: ({ outcomes, names, ...rematch }, t) => {
        const { title, podium } = standingsOf(game.id, outcomes, names, t);
        const isScored = podium.length > 0;
        return {
          ...rematch,
          share: title,
          coached: isScored && game.coach !== undefined,
          replayed: isScored && game.replay !== undefined,
          voters: listOf(
            names.filter((_, index) => rematch.votes.includes(index + 1)),
            t,
          ),
        };
      },
    }),
    ...CHAT_REGIONS,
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
