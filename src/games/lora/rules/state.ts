import type { Seat, Setup } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import type { Arrangement } from './arranged/arrangement.ts';
import type { Contract } from './contracts.ts';
import {
  type Action,
  type Deal,
  type DealRecord,
  type DealRefusal,
  dealHands,
  type Hands,
  openDeal,
  recordOf,
  takeTurn,
  turnBy,
} from './deal.ts';
import type { Card } from './deck.ts';
import { contractsOf, type HouseRules } from './house-rules.ts';
import { NO_PILES, type Pile, pilesAfter } from './piles.ts';
import { type BySeat, SEATS, seatAfter } from './seats.ts';
import { blankSheet, contractsLeft, type Sheet, type SheetRow, totalsOf, withDealScored } from './sheet.ts';
import type { TakenTrick } from './tricks.ts';

export type LoraMove =
  | { readonly event: 'play_card'; readonly card: Card }
  | { readonly event: 'pass' }
  | { readonly event: 'choose_contract'; readonly contract: Contract }
  | { readonly event: 'ready' };

export type LoraRefusal =
  DealRefusal | 'not-played' | 'deal-over' | 'deal-running' | 'already-ready' | 'no-choice' | 'already-picked';

export interface LoraState {
  readonly rules: HouseRules;
  /** `summary` is the look at a deal's scores before the next one. */
  readonly stage: 'playing' | 'summary' | 'finished';
  readonly number: number;
  readonly deal: Deal;
  readonly dealt: Hands;
  readonly sheet: Sheet;
  /** These two follow from the deal and the sheet. Every view shows them, so they are worked out as they change. */
  readonly piles: BySeat<Pile>;
  readonly totals: BySeat<number>;
  readonly records: readonly DealRecord[];
  readonly ready: readonly Seat[];
  /** Outlives its deal, so that it can be seen until the next card is led. */
  readonly lastTrick: TakenTrick | undefined;
  /** Set in a lesson or a retry. It holds every hand. */
  readonly arranged?: Arrangement | undefined;
}

export function startGame({ options: rules, rematches }: Setup<HouseRules>, random: Random): LoraState {
  return openGame(rules, blankSheet(seatAfter(1, rematches), rules), dealHands(random));
}

export function openGame(rules: HouseRules, sheet: Sheet, dealt: Hands, arranged?: Arrangement): LoraState {
  return {
    rules,
    sheet,
    totals: totalsOf(sheet),
    records: [],
    lastTrick: undefined,
    arranged,
    ...freshDeal(sheet, 1, dealt),
  };
}

export function withDeal(state: LoraState, number: number, dealt: Hands): LoraState {
  return { ...state, ...freshDeal(state.sheet, number, dealt) };
}

/** For a turn that was made before or is laid down beforehand, and so is legal. */
export function afterAction(state: LoraState, action: Action): LoraState {
  const played = act(state, state.deal.turn as Seat, action);
  if (!played.ok) throw new Error(`A turn that must be legal was refused: ${played.refusal}`);
  return played.value;
}

/** A moment of a deal. A whole earlier state would live just long enough to burden the garbage collector. */
interface Mark extends Pick<LoraState, 'number' | 'lastTrick'> {
  readonly turns: number;
}

export function markOf({ number, deal, lastTrick }: LoraState): Mark {
  return { number, turns: deal.turns.length, lastTrick };
}

/** Plays the deal again as far as the mark. Undefined once it has been scored. */
export function backAt({ number, turns, lastTrick }: Mark, now: LoraState): LoraState | undefined {
  if (now.stage !== 'playing' || now.number !== number) return undefined;
  const actions = now.deal.turns.slice(0, turns).map(({ action }) => action);
  return actions.reduce(afterAction, { ...withDeal(now, number, now.dealt), lastTrick });
}

export function moveOf(action: Action): LoraMove {
  return action === 'pass' ? { event: 'pass' } : { event: 'play_card', card: action };
}

export function playMove(state: LoraState, seat: Seat, move: LoraMove, random: Random): Result<LoraState, LoraRefusal> {
  if (move.event === 'ready') return markReady(state, seat, random);
  if (state.stage !== 'playing') return refuse('deal-over');
  if (move.event === 'choose_contract') return chooseContract(state, seat, move.contract);
  return act(state, seat, move.event === 'pass' ? 'pass' : move.card);
}

export function leaveSummary(state: LoraState, random: Random): LoraState {
  if (state.number === state.sheet.length) return finish(state);
  return withDeal(state, state.number + 1, dealHands(random));
}

/** A deal that is under way scores nothing. */
export function finish(state: LoraState): LoraState {
  return { ...state, stage: 'finished', ready: [] };
}

export function turnOf({ stage, deal }: LoraState): Seat | undefined {
  return stage === 'playing' ? deal.turn : undefined;
}

export function contractChoices(state: LoraState, seat: Seat): Contract[] {
  const { deal, sheet, number, rules } = state;
  return turnOf(state) === seat && !deal.contract ? contractsLeft(sheet, number, rules) : [];
}

function freshDeal(
  sheet: Sheet,
  number: number,
  dealt: Hands,
): Pick<LoraState, 'stage' | 'number' | 'deal' | 'dealt' | 'piles' | 'ready'> {
  const { dealer, contract } = sheet[number - 1] as SheetRow;
  return { stage: 'playing', number, deal: openDeal(dealer, contract, dealt), dealt, piles: NO_PILES, ready: [] };
}

function act(state: LoraState, seat: Seat, action: Action): Result<LoraState, LoraRefusal> {
  const played = takeTurn(state.deal, turnBy(seat, action), state.rules);
  if (!played.ok) return played;
  const deal = played.value;
  // Named one by one, since a spread is slow for something done at every move.
  const { rules, stage, number, dealt, totals, records, ready, arranged } = state;
  const piles = pilesAfter(state.piles, deal, rules);
  const lastTrick = deal.taken.at(-1);
  const next = {
    rules,
    stage,
    number,
    deal,
    dealt,
    sheet: state.sheet,
    piles,
    totals,
    records,
    ready,
    lastTrick,
    arranged,
  };
  if (deal.turn) return accept(next);
  const sheet = withDealScored(state.sheet, number, deal, rules);
  return accept({
    ...next,
    stage: 'summary',
    sheet,
    totals: totalsOf(sheet),
    records: [...records, recordOf(dealt, deal.turns)],
  });
}

function chooseContract(state: LoraState, seat: Seat, contract: Contract): Result<LoraState, LoraRefusal> {
  const { deal, sheet, number } = state;
  if (deal.contract) return refuse('no-choice');
  if (deal.turn !== seat) return refuse('not-your-turn');
  if (!contractsOf(state.rules).includes(contract)) return refuse('not-played');
  if (!contractChoices(state, seat).includes(contract)) return refuse('already-picked');
  const row: SheetRow = { dealer: deal.dealer, contract, score: undefined };
  return accept({ ...state, deal: { ...deal, contract }, sheet: sheet.with(number - 1, row) });
}

function markReady(state: LoraState, seat: Seat, random: Random): Result<LoraState, LoraRefusal> {
  if (state.stage !== 'summary') return refuse(state.stage === 'playing' ? 'deal-running' : 'deal-over');
  if (state.ready.includes(seat)) return refuse('already-ready');
  const ready = [...state.ready, seat];
  return accept(ready.length === SEATS.length ? leaveSummary(state, random) : { ...state, ready });
}
