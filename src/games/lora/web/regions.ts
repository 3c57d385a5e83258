import type { Seat } from '../../../core/game.ts';
import type { Scene } from '../../../match/actor/scene.ts';
import { cardNames } from '../../../web/render/cards.ts';
import { type Region, regionsOf } from '../../../web/render/screen.ts';
import { render } from '../../../web/render/templates.ts';
import { LEARNING_REGIONS } from '../learning/regions.ts';
import type { HouseRules } from '../rules/house-rules.ts';
import { ofSeat, SEATS } from '../rules/seats.ts';
import type { DealView, LoraView, TableView } from '../rules/view.ts';
import { centreOf, presentCentre } from './centre.ts';
import { presentHand, selectHand } from './hand.ts';
import { rulesInForce } from './rules-page.ts';
import { BLOCKS, blockOf, presentBlock, presentReview, presentScore } from './sheet.ts';
import { contractWords, turnWords } from './words.ts';

type LoraScene = Scene<LoraView, HouseRules>;

const region = regionsOf<LoraScene>();

/** A deal's play is one chapter, and the look at its scores another. In a lesson the sentence changes with every card. */
export function chapterOf({ table: { number, stage, deal, arranged } }: LoraView): number | undefined {
  if (stage === 'finished' || !deal.contract || arranged === 'lessons') return undefined;
  return stage === 'playing' ? number : -number;
}

export const LORA_REGIONS: readonly Region<LoraScene>[] = [
  region({
    id: 'contract',
    slot: 'banner',
    template: 'lora/felt/contract',
    steady: true,
    select: ({ view }) => {
      if (!view) return undefined;
      const { number, sheet, rules, deal, arranged } = view.table;
      return { number, deals: sheet.length, rules, arranged, dealer: deal.dealer, contract: deal.contract };
    },
    present: (props, t) => ({ ...props, words: props.contract && contractWords(props.contract, props.rules, t) }),
  }),
  region({
    id: 'totals',
    slot: 'felt',
    template: 'lora/felt/totals',
    steady: true,
    select: ({ view, room }) =>
      view && { totals: view.table.totals, dealer: view.table.deal.dealer, names: room.names },
  }),
  ...SEATS.map((seat) =>
    region({
      id: `place-${seat}`,
      slot: 'felt',
      template: 'lora/felt/place',
      // A seat says something only while it holds the same cards.
      follows: ({ view }) => view && (saysAt(view.table, seat) || ofSeat(view.table.deal.handSizes, seat)),
      select: ({ view }) =>
        view && { seat, says: saysAt(view.table, seat), backs: ofSeat(view.table.deal.handSizes, seat) },
    }),
  ),
  ...SEATS.map((seat) =>
    region({
      id: `pile-${seat}`,
      slot: 'felt',
      template: 'lora/felt/pile',
      follows: ({ view }) => view && ofSeat(view.table.deal.piles, seat),
      select: ({ view, room }) =>
        view && { seat, name: room.names[seat - 1], pile: ofSeat(view.table.deal.piles, seat) },
      present: ({ seat, name, pile }, t) => ({ seat, name, pile, cards: cardNames(t) }),
    }),
  ),
  region({
    id: 'middle',
    slot: 'felt',
    template: 'lora/felt/middle',
    follows: ({ view }) => view?.table.deal.turns,
    select: ({ view, room: { names } }) => {
      if (!view) return undefined;
      const { number, turn, deal, lastTrick } = view.table;
      return {
        centre: centreOf(number, deal, lastTrick, names),
        turn,
        choosing: !deal.contract,
        last: deal.turns.at(-1),
        names,
      };
    },
    present: ({ centre, turn, choosing, last, names }, t) => ({
      centre: render('lora/felt/centre', presentCentre(centre, t), t),
      turn,
      said: last ? turnWords(last, names, t) : '',
      awaited: turn ? t(choosing ? 'lora.to-choose' : 'lora.to-play', { name: names[turn - 1] as string }) : '',
    }),
  }),
  region({
    id: 'summary',
    slot: 'felt',
    template: 'lora/felt/summary',
    follows: ({ countdown }) => countdown !== undefined,
    select: ({ view, countdown, room: { names, playthroughId } }) => {
      if (view?.table.stage !== 'summary' || view.table.arranged === 'retry') return undefined;
      const { sheet, number, rules } = view.table;
      const { contract, score } = sheet[number - 1] ?? {};
      return contract && score && { number, contract, score, rules, names, playthroughId, countdown };
    },
    present: ({ score, names, contract, rules, ...summary }, t) => ({
      ...summary,
      ...presentScore(score, names, t),
      title: contractWords(contract, rules, t).name,
    }),
  }),
  region({
    id: 'hand',
    slot: 'felt',
    template: 'lora/felt/hand',
    personal: true,
    follows: ({ hint, prompt, view }) => hint ?? prompt ?? view?.hand.cards,
    select: selectHand,
    present: presentHand,
  }),
  // The parts of the hand's form that never change.
  region({ id: 'fixtures', slot: 'felt', template: 'lora/felt/fixtures', steady: true, select: () => ({}) }),
  region({
    id: 'review',
    slot: 'finale',
    template: 'lora/review',
    steady: true,
    select: ({ view, room }) =>
      view?.table.stage === 'finished' && !view.table.arranged
        ? { sheet: view.table.sheet, rules: room.options, names: room.names }
        : undefined,
    present: presentReview,
  }),
  region({
    id: 'last-trick',
    slot: 'recall',
    template: 'lora/panels/last-trick',
    follows: ({ view }) => view?.table.lastTrick,
    select: ({ view, room }) => ({ trick: view?.table.lastTrick, names: room.names }),
    present: ({ trick, names }, t) => ({ trick, names, cards: cardNames(t) }),
  }),
  ...BLOCKS.map((number) =>
    region({
      id: `sheet-${number}`,
      slot: 'sheet',
      template: 'lora/panels/sheet-block',
      steady: true,
      select: ({ view, room: { options: rules, names, playthroughId } }) => {
        const block = view && blockOf(view.table.sheet, number, rules);
        return block && { block, rules, names, playthroughId, atTable: true, running: view.table.stage !== 'finished' };
      },
      present: presentBlock,
    }),
  ),
  region({
    id: 'sheet-totals',
    slot: 'sheet',
    template: 'lora/panels/sheet-totals',
    steady: true,
    select: ({ view }) => view && { totals: view.table.totals },
  }),
  region({
    id: 'contract-help',
    slot: 'help',
    template: 'lora/panels/help',
    steady: true,
    select: ({ view }) => view?.table.deal.contract && { contract: view.table.deal.contract, rules: view.table.rules },
    present: ({ contract, rules }, t) => contractWords(contract, rules, t),
  }),
  region({
    id: 'table-rules',
    slot: 'help',
    template: 'lora/panels/table-rules',
    steady: true,
    select: ({ room }) => room.options,
    present: rulesInForce,
  }),
  ...LEARNING_REGIONS,
];

function saysAt({ deal, ready, stage }: TableView, seat: Seat): 'ready' | 'pass' | false {
  return ready.includes(seat) ? 'ready' : stage === 'playing' && hasJustPassed(deal, seat) && 'pass';
}

/** A pass shows until the turn comes round to its seat again. */
export function hasJustPassed({ contract, turns }: DealView, seat: Seat): boolean {
  return (
    contract === 'lora' && turns.slice(1 - SEATS.length).some((turn) => turn.seat === seat && turn.action === 'pass')
  );
}
