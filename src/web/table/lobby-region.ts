import type { Fields, Game } from '../../core/game.ts';
import type { Room, Scene } from '../../match/actor/scene.ts';
import { seatsMissing, startsWhenReady } from '../../match/model/lobby.ts';
import { chosenOptions, isStandard, type Offer, optionFields } from '../render/options.ts';
import { qrCodeOf } from '../render/qr.ts';
import { type Region, regionsOf } from '../render/screen.ts';

export function inviteLink({ code }: Room, origin: string): string {
  return `${origin}/m/${code}`;
}

export function lobbyRegion(game: Game, offer: Offer): Region<Scene> {
  return regionsOf<Scene>()({
    id: 'lobby',
    slot: 'felt',
    template: 'room/lobby',
    personal: true,
    select: ({ room, me }, origin) => {
      if (room.phase !== 'lobby') return undefined;
      const { code, seats, options, manner, isPublic, ready } = room;
      return { code, link: inviteLink(room, origin), seats, options, manner, isPublic, ready, me };
    },
    present: ({ options, manner, ready, ...lobby }, t) => {
      const { seats, me } = lobby;
      const fields = optionFields(game.id, offer, options as Fields, t);
      const isAdjustable = ({ name }: { name: string }): boolean => Boolean(me && game.adjustable?.includes(name));
      const passedRound = manner.sharesDevice;
      const host = seats.findIndex((seat) => seat && !seat.bot) + 1;
      const freesPeople = !manner.onlyHostFrees || me === host;
      const hasRoom = seats.includes(undefined);
      return {
        ...lobby,
        game: game.id,
        passedRound,
        hasRoom,
        levels: hasRoom ? (game.bots?.levels ?? []) : [],
        qr: qrCodeOf(lobby.link),
        missing: seatsMissing({ game, seats }),
        asksReady: startsWhenReady(game),
        amReady: me !== undefined && ready.includes(me),
        freeable: seats.flatMap((seat, index) =>
          seat && index + 1 !== me && ((seat.awaySince && freesPeople) || seat.bot || passedRound)
            ? [{ ...seat, seat: index + 1 }]
            : [],
        ),
        selections: fields.selections.filter(isAdjustable),
        chosen: chosenOptions({ ...fields, selections: fields.selections.filter((each) => !isAdjustable(each)) }),
        standard: isStandard(fields),
      };
    },
  });
}
