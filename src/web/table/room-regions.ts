import type { Game } from '../../core/game.ts';
import type { Scene } from '../../match/actor/scene.ts';
import { partedName } from '../render/names.ts';
import { type Region, regionsOf } from '../render/screen.ts';
import { initialOf, listOf, standingsOf } from '../render/standings.ts';
import { CHAT_REGIONS } from './chat-regions.ts';
import { type Asking, decisionRegions } from './decision-regions.ts';
import { type LobbyOffer, lobbyRegions } from './lobby-regions.ts';

const region = regionsOf<Scene>();

/** What the regions that every table has need to know of a game's page. */
export interface Surround extends LobbyOffer, Asking {}

/** What every table has, whatever is played on it, around the game's own regions. */
export function roomRegions(game: Game, surround: Surround, own: readonly Region<Scene>[]): Region<Scene>[] {
  const steady = (regions: Region<Scene>[]): Region<Scene>[] => regions.map((each) => ({ ...each, steady: 'room' }));
  return [...steady(regionsBefore(game, surround)), ...own, ...steady(regionsAfter(game))];
}

function regionsBefore(game: Game, surround: Surround): Region<Scene>[] {
  return [
    region({
      id: 'identity',
      slot: 'identity',
      template: 'room/identity',
      personal: true,
      select: ({ room: { code, phase, manner, vacant, pausedAt }, me, exit }) => ({
        code,
        phase,
        manner,
        me,
        offered: vacant && !me && exit?.why !== 'removed',
        paused: pausedAt !== undefined,
      }),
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
    ...lobbyRegions(game, surround),
    ...decisionRegions(game, surround),
    region({
      id: 'standings',
      slot: 'finale',
      template: 'room/standings',
      select: ({ room: { outcomes, names, isArranged } }) =>
        outcomes && !isArranged ? { outcomes, names } : undefined,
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
      select: ({ room, me: seat }, { origin }) => {
        const { outcomes, rematchVotes, names, playthroughId, seats, manner, code, isArranged, isClosed } = room;
        if (!outcomes || isArranged) return undefined;
        // A closed table offers its players no more than it does a spectator: the results, and its circle.
        const [me, inCircle] = [isClosed ? undefined : seat, room.inCircle];
        const missesSomeone = manner.showsAbsence && seats.some((each, index) => each?.awaySince && index + 1 !== me);
        const link = `${origin}/r/${playthroughId}`;
        return { outcomes, votes: rematchVotes, names, playthroughId, me, missesSomeone, link, code, inCircle };
      },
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
  ];
}
