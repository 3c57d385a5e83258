import type { Fields, Game, Seat } from '../../core/game.ts';
import type { Translate } from '../../i18n/translate.ts';
import type { Room, Scene } from '../../match/actor/scene.ts';
import { startsWhenReady } from '../../match/model/lobby.ts';
import { seatsMissing } from '../../match/model/seats.ts';
import { CLOCKS } from '../../match/model/timing.ts';
import type { SendButton } from '../render/buttons.ts';
import { chosenOptions, isStandard, type Offer, optionFields } from '../render/options.ts';
import { qrCodeOf } from '../render/qr.ts';
import { type Region, regionsOf } from '../render/screen.ts';

/** What a host who is still alone is offered to wait for, so that the first friend's Ready starts nothing. */
const USUALLY_EXPECTED = 3;
/** With more buttons than this, each says only the name. */
const FEW_BUTTONS = 1;

export interface LobbyOffer extends Offer {
  /** The HTML that tells a player in the lobby which loadout they have. */
  showLoadout?(loadout: unknown, t: Translate, options: unknown): string;
}

const region = regionsOf<Scene>();

export function inviteLink({ code }: Room, origin: string): string {
  return `${origin}/m/${code}`;
}

export function lobbyRegions(game: Game, offer: LobbyOffer): Region<Scene>[] {
  const isAdjustable = ({ name }: { name: string }): boolean => game.adjustable?.includes(name) === true;
  return [
    region({
      id: 'lobby',
      slot: 'felt',
      template: 'room/lobby',
      personal: true,
      select: ({ room, me, loadout }, { origin, listsTables }) => {
        if (room.phase !== 'lobby') return undefined;
        const { code, seats, options, manner, isPublic, ready, host, asksReady, expected, clock, previousId } = room;
        const link = inviteLink(room, origin);
        return {
          code,
          link,
          seats,
          options,
          manner,
          isPublic,
          isListed: isPublic && listsTables,
          ready,
          host,
          asksReady,
          expected,
          clock,
          previousId,
          veterans: room.veterans,
          inCircle: room.inCircle,
          me,
          loadout,
        };
      },
      present: (lobby, t) => {
        const { seats, me, host, manner, expected } = lobby;
        const fields = optionFields(game.id, offer, lobby.options as Fields, t);
        const selections = me ? fields.selections.filter(isAdjustable) : [];
        const fixed = { ...fields, selections: fields.selections.filter((each) => !selections.includes(each)) };
        const seated = seats.filter(Boolean).length;
        const hasRoom = seated < seats.length;
        const setsSize = me === host && manner.goesOnUnattended && startsWhenReady(game) && hasRoom;
        return {
          ...lobby,
          game: game.id,
          loadout: me && offer.showLoadout?.(lobby.loadout, t, lobby.options),
          passedRound: manner.sharesDevice,
          hasRoom,
          levels: hasRoom ? (game.bots?.levels ?? []) : [],
          qr: qrCodeOf(lobby.link),
          missing: seatsMissing({ game, seats }),
          expected: expected > seated ? expected : 0,
          sizes: setsSize ? seats.map((_, index) => index + 1).slice(Math.max(game.seats.min, seated) - 1) : [],
          size: expected || (seated > 1 ? seated : USUALLY_EXPECTED),
          amReady: me !== undefined && lobby.ready.includes(me),
          freeing: me ? freeingButtons(lobby, me, t) : [],
          hasRules: (me === host || !lobby.isPublic) && (manner.allowsClock || fields.ticks.some(isAdjustable)),
          selections,
          chosen: chosenOptions(fixed, lobby.clock, t),
          standard: isStandard(fields),
        };
      },
    }),
    region({
      id: 'set-rules',
      slot: 'house-rules',
      template: 'room/set-rules',
      personal: true,
      select: ({ room: { phase, options, clock, manner }, me }) =>
        me && phase === 'lobby' ? { options, clock, clocks: manner.allowsClock ? CLOCKS : [] } : undefined,
      present: ({ options, ...timing }, t) => {
        const { ticks, section } = optionFields(game.id, offer, options as Fields, t);
        return { ...timing, ticks: ticks.filter(isAdjustable), section };
      },
    }),
  ];
}

function freeingButtons(
  { seats, host, manner, veterans }: Pick<Room, 'seats' | 'host' | 'manner' | 'veterans'>,
  me: Seat,
  t: Translate,
): SendButton[] {
  const buttons = seats.flatMap((occupant, index): SendButton[] => {
    const seat = index + 1;
    if (!occupant || seat === me) return [];
    const isStranger = occupant.isPerson && !manner.sharesDevice;
    const isProtected = seat === host ? !veterans.includes(me) : manner.onlyHostFrees;
    if (isStranger && me !== host && (isProtected || !occupant.awaySince)) return [];
    const { name } = occupant;
    const warning = isStranger ? { sure: t('sure.remove', { name }), yes: t('lobby.remove') } : {};
    const title = t('lobby.free', { name });
    return [
      {
        id: `free-${seat}`,
        look: 'quiet',
        icon: 'close',
        label: name,
        title,
        name: 'seat',
        value: `${seat}`,
        frame: { event: 'free_seat', seat, remove: (isStranger && !occupant.awaySince) || undefined },
        ...warning,
      },
    ];
  });
  return buttons.length > FEW_BUTTONS ? buttons : buttons.map((each) => ({ ...each, label: each.title as string }));
}
