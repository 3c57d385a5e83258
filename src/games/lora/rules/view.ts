import type { Seat, Viewer } from '../../../core/game.ts';
import { firstTry, type Retry } from './arranged/arrangement.ts';
import type { Contract } from './contracts.ts';
import { type Deal, type DealRecord, legalCards, mustPass, type Turn } from './deal.ts';
import type { Card } from './deck.ts';
import type { HouseRules } from './house-rules.ts';
import type { Layout } from './layout.ts';
import type { Pile } from './piles.ts';
import { type Charge, chargesOf } from './scoring.ts';
import { type BySeat, bySeat, ofSeat } from './seats.ts';
import type { Sheet } from './sheet.ts';
import { contractChoices, type LoraState, turnOf } from './state.ts';
import type { TakenTrick, Trick } from './tricks.ts';

/** What anyone standing by the table can see of a deal. */
export interface DealView {
  readonly dealer: Seat;
  readonly contract: Contract | undefined;
  readonly turns: readonly Turn[];
  readonly trick: Trick;
  readonly layout: Layout;
  readonly handSizes: BySeat<number>;
  readonly piles: BySeat<Pile>;
}

/** Where a retried deal was played, and how it went there for the retried seat. */
export interface FirstTry extends Pick<Retry, 'playthrough' | 'number' | 'isReviewed' | 'step' | 'seat' | 'contract'> {
  readonly charges: readonly Charge[];
}

export interface TableView {
  readonly rules: HouseRules;
  readonly stage: LoraState['stage'];
  readonly number: number;
  readonly deal: DealView;
  readonly turn: Seat | undefined;
  readonly lastTrick: TakenTrick | undefined;
  readonly sheet: Sheet;
  readonly totals: BySeat<number>;
  /** The finished deals, whose replays are open to all. */
  readonly records: readonly DealRecord[];
  readonly ready: readonly Seat[];
  readonly arranged?: 'lessons' | 'retry' | undefined;
}

export interface HandView {
  readonly cards: readonly Card[];
  readonly legal: readonly Card[];
  readonly mustPass: boolean;
  readonly choices: readonly Contract[];
}

export interface LoraView {
  readonly table: TableView;
  readonly hand: HandView;
  /** Only for a retry's player, and only at its end, since the first try's replay shows every hand. */
  readonly firstTry?: FirstTry;
}

const NO_HAND: HandView = { cards: [], legal: [], mustPass: false, choices: [] };

export function viewOf(state: LoraState, viewer: Viewer, open?: LoraView): LoraView {
  const table = open?.table ?? tableOf(state);
  if (viewer === 'spectator') return { table, hand: NO_HAND };
  const { stage, arranged, rules } = state;
  if (stage !== 'finished') return { table, hand: handOf(state, viewer) };
  if (arranged?.kind !== 'retry' || arranged.seat !== viewer) return { table, hand: NO_HAND };
  const { playthrough, number, isReviewed, step, seat, contract } = arranged;
  const charges = chargesOf(firstTry(arranged, rules) as Deal, seat, rules);
  return { table, hand: NO_HAND, firstTry: { playthrough, number, isReviewed, step, seat, contract, charges } };
}

export function dealViewOf(deal: Deal, piles: BySeat<Pile>): DealView {
  return {
    dealer: deal.dealer,
    contract: deal.contract,
    turns: deal.turns,
    trick: deal.trick,
    layout: deal.layout,
    handSizes: bySeat((seat) => ofSeat(deal.hands, seat).length),
    piles,
  };
}

function tableOf(state: LoraState): TableView {
  return {
    rules: state.rules,
    stage: state.stage,
    number: state.number,
    deal: dealViewOf(state.deal, state.piles),
    turn: turnOf(state),
    lastTrick: state.lastTrick,
    sheet: state.sheet,
    totals: state.totals,
    records: state.records,
    ready: state.ready,
    arranged: state.arranged?.kind,
  };
}

function handOf(state: LoraState, seat: Seat): HandView {
  const cards = ofSeat(state.deal.hands, seat);
  if (turnOf(state) !== seat) return { cards, legal: NO_HAND.legal, mustPass: false, choices: NO_HAND.choices };
  return {
    cards,
    legal: legalCards(state.deal, seat),
    mustPass: mustPass(state.deal, seat),
    choices: contractChoices(state, seat),
  };
}
