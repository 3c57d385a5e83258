import type { Scene } from '../../../match/actor/scene.ts';
import { GRACE_MS } from '../../../match/manners/together.ts';
import { cardNames } from '../../../web/render/cards.ts';
import { type Region, regionsOf } from '../../../web/render/screen.ts';
import { HAND_SIZE } from '../rules/layout.ts';
import { at, BOTH } from '../rules/pair.ts';
import type { SpeedOptions } from '../rules/state.ts';
import type { SpeedView } from '../rules/view.ts';
import { callOf, presentCall } from './call.ts';
import { sheetOf } from './sheet.ts';

type SpeedScene = Scene<SpeedView, SpeedOptions>;

export const WALKOVER_SECONDS = GRACE_MS / 1000;

const SLOTS = Array.from({ length: HAND_SIZE }, (_, index) => index + 1);

const region = regionsOf<SpeedScene>();

/** Every card and count is a region of its own: a play sends a pile, a draw pile and the slots whose plays changed. */
export const SPEED_REGIONS: readonly Region<SpeedScene>[] = [
  region({
    id: 'billing',
    slot: 'banner',
    template: 'speed/billing',
    steady: true,
    select: ({ room }) => (room.phase === 'lobby' ? {} : undefined),
  }),
  region({
    id: 'round',
    slot: 'banner',
    template: 'speed/round',
    select: ({ view, room: { names } }) => {
      if (!view) return undefined;
      const { round, rounds, stage, wins } = view.table;
      return { round, rounds, stage, wins, names };
    },
  }),
  ...BOTH.flatMap((seat) => [
    region({
      id: `held-${seat}`,
      slot: 'felt',
      template: 'speed/felt/held',
      select: ({ view }) => {
        if (!view) return undefined;
        const { sides, agreed, stuck } = view.table;
        return { seat, held: at(sides, seat).held, says: agreed.includes(seat) && (stuck ? 'flip' : 'ready') };
      },
    }),
    region({
      id: `stock-${seat}`,
      slot: 'felt',
      template: 'speed/felt/stock',
      select: ({ view }) => view && { seat, ...at(view.table.sides, seat) },
    }),
  ]),
  ...BOTH.flatMap((pile) => [
    region({
      id: `reserve-${pile}`,
      slot: 'felt',
      template: 'speed/felt/reserve',
      select: ({ view }) => {
        if (!view) return undefined;
        const { piles, stuck, stage } = view.table;
        return { pile, count: at(piles, pile).reserve, stuck, idle: stage !== 'racing' };
      },
    }),
    region({
      id: `pile-${pile}`,
      slot: 'felt',
      template: 'speed/felt/pile',
      select: ({ view }) => view && { pile, ...at(view.table.piles, pile) },
      present: (props, t) => ({ ...props, name: props.top ? cardNames(t)[props.top] : t('speed.face-down') }),
    }),
  ]),
  region({
    id: 'news',
    slot: 'felt',
    template: 'speed/felt/news',
    personal: true,
    select: ({ view, me, room: { seats, names } }) => {
      if (!view || view.table.stage === 'racing' || view.table.ending) return undefined;
      const { stage, round, results } = view.table;
      const result = results.at(-1);
      if (stage === 'won' && result) {
        return { stage, round, count: result.left, mine: result.winner === me, name: names[result.winner - 1] };
      }
      // A page is rendered before its socket opens, when its own reader still counts as away.
      const absent = seats.find((seat, index) => seat?.awaySince && index + 1 !== me);
      return stage === 'dealt' && !absent ? undefined : { stage, absent, seconds: WALKOVER_SECONDS };
    },
  }),
  region({
    id: 'call',
    slot: 'felt',
    template: 'speed/felt/call',
    personal: true,
    select: ({ view, me, prompt, room }) =>
      view && me && !view.table.ending ? callOf(view, me, prompt, room) : undefined,
    present: presentCall,
  }),
  ...SLOTS.map((slot) =>
    region({
      id: `slot-${slot}`,
      slot: 'felt',
      template: 'speed/felt/slot',
      personal: true,
      select: ({ view }) => {
        const card = view?.hand.cards[slot - 1];
        if (!card || view.table.ending) return undefined;
        return { slot, card, fits: view.hand.plays.filter((play) => play.card === card).map(({ pile }) => pile) };
      },
      present: (props, t) => ({ ...props, name: cardNames(t)[props.card] }),
    }),
  ),
  region({ id: 'fixtures', slot: 'felt', template: 'speed/felt/fixtures', steady: true, select: () => ({}) }),
  region({
    id: 'review',
    slot: 'finale',
    template: 'speed/sheet',
    select: ({ view, room }) => view?.table.ending && sheetOf(view.table, room.names),
  }),
  region({
    id: 'table-rules',
    slot: 'help',
    template: 'speed/help',
    steady: true,
    select: () => ({ seconds: WALKOVER_SECONDS }),
  }),
];
